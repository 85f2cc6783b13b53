"""The Oracle's book. Each passage is a heading (King Wen number, lines from the bottom up, name),
a reading, and then what each of the six lines says when it changes, from the bottom up.
"""

READINGS = """
1 111111 The Creative
The strength you need is already in you, and the time is with it. The sky does not rest between one day and the next. Begin, and keep on in the same spirit, and the thing will take the shape you give it.
The dragon is still under the water; gather your powers and show nobody yet.
You are being noticed, so find someone wiser to learn from.
Work hard all day and stay watchful at dusk, and the risk will pass you by.
You may leap or stay in the deep; either is right if it is truly your choice.
This is your hour: act openly, and kindred spirits will find you.
Climb any higher and you will be alone up there.

2 000000 The Receptive
The earth carries everything and claims nothing. This is not your turn to lead: you will lose the path if you go first, and find it if you follow. Give room and steady care to what another has begun.
There is frost underfoot, and you know what season follows frost.
Be plain and generous, and it will come about without a scheme.
Finish the work well and let the credit go where it likes.
Tie up the purse of your thoughts; safety matters more than praise just now.
Quiet worth, worn close to the skin, brings the best of fortunes.
When the helper fights to be master, both are wounded.

3 100010 Sprouting
A shoot is pushing through hard ground. The confusion around you is the mess of a beginning, and no sign of failure. Do not rush off anywhere; find helpers, and sort the tangle one thread at a time.
A rock blocks the first step, so stay put and gather allies.
The offer is honest but the time is wrong; wait for the bond you really want.
Chase deer without a guide and all you will find is forest.
Swallow your pride and ask, for help is nearer than it looks.
You have little to give as yet: small steps prosper and grand ones fail.
Weeping beside the stalled cart cannot go on for ever; unhitch it.

4 010001 Not Yet Knowing
A spring rises at the foot of the mountain with no idea where the sea is. There is no shame in being a beginner. Ask once, sincerely, and then use the answer; asking again and again only muddies the water.
Some discipline opens the mind, but too much is a shackle.
Be patient with those who know less, and you are fit to run the house.
Do not throw yourself at whatever glitters.
Shut up alone with your fancies, you will learn nothing.
Listen as a child does, and you will be well taught.
Correct a fault to prevent harm, never to take revenge.

5 111010 Waiting
The clouds have gathered, and nothing you do will make them rain sooner. What you hope for is on its way. Eat, rest and keep cheerful, so that you are strong when it is time to cross the river.
The trouble is still far off; keep to your ordinary days.
There is gossip on the sandbank, and it will die if you do not feed it.
You have waded into the mud too early, so take great care.
You are in a pit; stop struggling and look calmly for the way out.
Enjoy this lull at the table without forgetting the journey.
Guests you never invited bring the help you need; honour them.

6 010111 Dispute
You may well be right, and still be blocked. A quarrel halted halfway ends better than one that is won. Take it to someone fair, and start nothing large until the air has cleared.
Drop it while it is small, and a few sharp words are all it will cost.
You are outmatched, and going home spares your neighbours too.
Live on what you have already earned, and seek no new glory here.
Turn back, accept what is so, and feel how peaceful that is.
Before a just judge, a just cause has nothing to fear.
A prize won by fighting will be snatched back three times by noon.

7 010000 The Army
Strength lies hidden in many people, as water lies under a field. It needs a good cause and a seasoned leader to draw it out. Bring order first, and look after those who march with you.
Set out in good order, or even the best cause is lost.
Stay among your people and share their lot, and honour will come to you there.
With too many giving orders, the wagons come home full of losses.
An orderly retreat is no disgrace.
The threat is real, so put experience in command and keep the hotheads back.
When rewards are shared out, give no power to the small-minded.

8 000010 Holding Together
Streams find one another and become a river. Join with others now, for the circle will soon close and latecomers stay outside. If they gather around you, ask yourself whether you can be constant.
Sincerity, like a plain bowl filled to the brim, draws unlooked-for good.
Join from the heart, and you will not lose yourself.
These are not your people; be civil and keep your distance.
Show your loyalty openly.
Leave one side of the net open, and keep only those who choose to stay.
A union that never had a head will not find its feet.

9 111011 Small Restraint
The sky is heavy, yet the rain holds off. You have only slight influence for now, and it works by gentleness. Attend to details and manners, and let small gains add up.
Go back to your own road, where nobody can fault you.
Others have turned back here, and you may gladly go with them.
Push on and the wheel comes off, with each of you blaming the other.
Tell the truth kindly, and the fear drains out of the matter.
What you share with a trusted neighbour makes you both rich.
The rain has come at last; do not press for more.

10 110111 Treading
You are walking close behind a tiger. It will not bite one who steps lightly and in good humour. Know your place and the other's, and courtesy will carry you where force could not.
Walk simply, owing nothing, and you may go where you please.
The quiet road is level; keep to it and want no audience.
You see less and limp more than you think, and the tiger has noticed.
It is dangerous, but great caution will get you through.
Step firmly, and never forget what you are stepping on.
Look back at your footprints to learn what lies ahead.

11 111000 Peace
Heaven has come down to meet the earth, and everything grows. Petty things are leaving and great ones arriving. Use the fair season well, as a farmer does, knowing that it is a season.
Pull one reed and its fellows come with it; set out together.
Bear with the rough, remember the distant, and play no favourites.
Every plain meets a slope, so enjoy your bread without clinging to it.
Go down to your neighbours without a thought of rank.
The great one who stoops to a humble match is blessed in it.
The wall is sliding into the moat; keep order at home and start no fight.

12 000111 Standstill
Above and below have stopped speaking to each other. Little can grow while smaller minds have the floor. Keep your worth to yourself, refuse the easy reward, and outlast the season.
Withdraw, and take your friends with you.
Flatterers thrive here; endure it without joining them.
Those who took what they could not carry are starting to feel ashamed.
Act because you are truly called, and your companions share the blessing.
The way is opening, but tie your hopes to something deeply rooted.
The deadlock topples at a good push, and gladness follows.

13 101111 Fellowship
A fire in the open can be seen by all. People who share an aim, and have no secrets about it, can cross any river together. Look beyond your own circle, and give each person a fitting part.
Meet at the gate, where anyone may join.
A club of your own kind is too small a thing to be proud of.
You have hidden weapons in the bushes, and now you suspect every bush.
You climb the wall to attack, and happily think better of it.
Those who belong together weep apart, and then laugh when they meet.
The company is not close, but it is peaceable, and that will do.

14 111101 Great Holdings
The sun stands high and shows how much you have. Such plenty stays with one who is modest about it. Use it to check what is harmful and to further what is good.
Nothing has gone wrong yet; remember how easily it could.
You have a sturdy wagon, so load it and go somewhere.
Offer your riches to something larger, as a miser never could.
Do not measure yourself against your splendid neighbour.
Be easy to approach, and keep your dignity too.
Because you honour what helped you, help keeps coming.

15 001000 Modesty
Here is a mountain content to lie beneath the plain. What is full gets emptied and what is low gets filled. Claim little, even things out, and you will carry your task to its end.
One who makes no fuss can cross the widest water.
Your modesty speaks for you, since it is real.
You have done much; say little of it, and finish.
Humility is no excuse for leaving your work undone.
Even a gentle person must sometimes take firm measures.
Begin the campaign by setting your own town in order.

16 000100 Enthusiasm
The first thunder of spring rolls out of the ground, and everyone wants to move. People follow gladly when the tune is one they already feel. Prepare well, appoint your helpers, and strike up.
Boasting of your good luck is the quickest way to spend it.
Steady as a rock, you see the first signs and do not wait for evening.
Stop gazing upward for a cue; delay will be regretted.
Do not doubt, and friends will gather as hair is gathered by a pin.
The pressure that irks you is also what keeps you going.
You were carried away, but waking now mends it.

17 100110 Following
Thunder sleeps in the lake when its season is over. To be followed, first learn to follow. Go along with what the time asks, choose your company with care, and rest when night comes.
The standard is changing; go out and hear other opinions.
Hold on to the childish thing and you lose the grown one.
Choosing the better companion costs you an old one, and is worth it.
Followers who want something of you will cloud your sight; stay sincere.
Put your trust in what is excellent.
Such devotion binds you that you are called back to give once more.

18 011001 Mending
Something has been left too long and has gone bad. What people spoiled, people can put right. Think for three days about the cause, do the work, and watch for three days that it holds.
The fault was handed down to you, and mending it honours the giver.
This hurt was done out of weakness, so repair it tenderly.
You are a little too brisk in your reforms, but better that than idle.
Go on excusing the rot and you will come to blush for it.
You cannot make it new, but you will be praised for making it sound.
Leave these offices to others; you have higher work.

19 110000 Approach
The days are lengthening and good things are drawing near. Come down from the bank and meet people where they are, with patience to teach and room to spare. Work now, for autumn is also on the calendar.
Move forward with the others, keeping your own footing.
You are wanted, and everything favours your coming.
Ease has made you careless; be sorry for it and no harm is done.
Come with an open mind, and welcome ability wherever you find it.
It is wise to choose good people and then let them work.
Return with a generous heart to share what you have learned.

20 000011 Contemplation
The hands are washed and the offering is not yet made. Climb the tower in this pause and look at the whole country. Remember that one who stands so high is also seen, and teaches by example.
A child's view is fine for a child, but you should see further.
You are judging the world through a crack in the door.
Look at what your life has done, and it will tell you whether to go on.
Study what is best in this place, and serve it as an honoured guest.
See yourself in the people whom you affect.
Free of your own stake in it, you can see life as it is.

21 100101 Biting Through
Something is stuck between the teeth, and the mouth cannot close. It will not dissolve by itself. Find out the facts, say clearly what is fair, and act on it with decision.
A small penalty now stops the feet from straying further.
The case is so plain that you bite too deep, though no great harm is done.
An old grievance tastes bad when you finally chew it.
It is gristle and bone, but there is a bronze arrowhead inside for one who persists.
Be impartial, mindful of the danger, and you will strike gold.
Whoever will not hear warnings ends with the yoke over their ears.

22 101001 Grace
Firelight makes the mountain beautiful without moving one stone of it. Good form pleases, and smooths the small affairs of life. Enjoy it, but do not let appearances decide anything that matters.
Step down from the borrowed carriage and walk.
The beard moves only because the chin does; attend to the chin.
All is gleaming and pleasant, so take care not to doze.
The rider in plain white is a friend, and simplicity is the answer.
Your gift is small and you are shy of it, yet it will be welcome.
The last ornament is to have none.

23 000001 Falling Away
The mountain is being worn from below. This is no time to set out, and no fault of yours that it is so. Be generous to those who hold you up, keep still, and let what is finished fall.
The legs of the bed are being gnawed; do not insist on lying there.
The damage is closer now and no help is near, so be ready to move.
Break with the crowd that is doing the harm.
It has reached the skin, and there is no more pretending.
Those who opposed you come round, one behind another like fish.
One great fruit is left uneaten, and next year is in its seeds.

24 100000 Return
On the shortest day the light turns back. What you thought lost is coming again, by itself and in its own time. It is still very small, so rest, and do not make it work yet.
You have not strayed far; turn now and there is nothing to regret.
It is easy to come back in good company.
You keep slipping and keep returning, and the returning is what counts.
You walk with the crowd, but you must turn back alone.
Admit the mistake handsomely, with no excuses.
Miss this turning through pride, and the next is years away.

25 100111 Innocence
Act from your first honest impulse, without an eye on the reward. Things go well for one who has no hidden design. If something unexpected happens, meet it simply; cleverness is the only way to go wrong here.
The heart's first prompting can be trusted.
Plough for the sake of the furrow, and do not count the harvest.
A passer-by takes the cow and a villager is blamed; some losses are nobody's desert.
What is really yours cannot be lost, so stand by it.
This ailment came by itself and will leave without medicine.
Even a pure motive cannot help when the time is wrong; stay.

26 111001 Great Restraint
A whole sky is stored inside the mountain. Great force, held back and trained daily, becomes great ability. Study what others did before you, and then take your gifts out into the world.
There is danger ahead, and the best thing is to stop.
Take the axle off the cart yourself, and wait in good heart.
The road opens to a good horse; practise your defences as you ride.
Pad the calf's horns before they have grown.
Calm the temper at its source and the tusks will do no harm.
The barrier is gone, and the highway of heaven lies open.

27 100001 Nourishment
Look at what you feed, and at what you feed on. A person is known by both. Be careful of the words that leave your mouth and moderate with what enters it.
You had all you needed until you began to gape at another's plate.
Leaning on others for what you could earn will bring no good.
This diet never satisfies, however long you keep to it.
Hunt for helpers as keenly as a tiger, since it is for everyone's sake.
You know that you need guidance; take it, and attempt no great crossing.
Many depend on you, and if you feel the weight of that you can do great things.

28 011110 Overload
The roof beam is sagging under more than it was cut for. Ordinary measures will not do, and neither will standing beneath it. Move soon and gently, and do not be afraid to stand alone.
Spread soft rushes under the precious thing; no care is too much.
The old willow puts out a new shoot, and an unlikely match thrives.
Refuse all advice and the beam will break.
The beam is braced, provided that you do not use it for private ends.
Blossom on a dry tree is pretty and changes nothing.
The water closes over your head, yet some things are worth the wading.

29 010010 The Gorge
One danger follows another. Water gets through such country by filling each hollow and flowing on, never ceasing to be water. Keep your heart true, do the next thing, and you will come out.
Do not grow so used to danger that you settle in it.
While you are in the ravine, aim only at small gains.
There is a drop before and behind, so for now do not move.
A jug and a bowl passed through the window are ceremony enough.
Rise just to the rim, and you will flow out.
Thorns and cords hold the one who would not change course, and the term is long.

30 101101 The Flame
Fire has no shape of its own and lives by what it clings to. Your clarity, too, depends on something: know what it is and tend it, as patiently as one keeps a cow. Then your light will reach a long way.
The morning is full of crossing tracks; compose yourself before you start.
A mellow noon light, neither harsh nor dim, is the best there is.
The sun is setting, and neither forced song nor groaning will hold it up.
What flares like straw is as soon forgotten.
Honest tears clear the eyes.
Root out the chief fault and forgive the little ones.

31 001110 Attraction
The mountain has a hollow at its top, and so it holds a lake. Two things are drawing each other. Stay open and unassuming, let yourself be moved, and the bond will be a happy one.
It is only a twitch in the toe so far, and nobody else can see it.
Your legs want to be off, but wait until the call is real.
Do not run after every pull you feel.
Anxious persuading reaches only a few; a steady heart reaches everyone.
A firm back is not easily swayed, and has little to regret.
This is only talk, and talk moves nothing.

32 011100 Duration
Thunder and wind are always moving and always together. What lasts is what keeps renewing itself, like the seasons. Keep your direction, and let your methods change as they must.
You ask for too much permanence too soon.
Hold to the middle, and the regret fades.
If your moods steer you, embarrassment waits at every turn.
No amount of patience will find game in an empty field.
Loyalty suits one who follows, but one who leads must judge afresh.
Perpetual hurry is the one habit that cannot last.

33 001111 Retreat
What opposes you is rising with the season, and cannot be argued with. To leave in good time is a kind of strength. Step back without hatred, keep your dignity, and see to the small things.
You are at the tail of the retreat; keep very still.
Hold to what is right as if bound with oxhide.
Clinging hands delay you; care for them, but attempt nothing big.
You can walk away from what you love, which a smaller person could not.
Leave at the right moment, on friendly terms, and do not be coaxed back.
Nothing holds you now, so go with a light heart.

34 111100 Great Strength
Thunder is loose in the sky, and you have the power to do almost as you like. That is just when to ask whether it is right. Real strength can wait, and takes no path that it would be ashamed of.
All your force is in your toes, and marching will trip you.
The gate is opening; go through at a walk.
The ram that butts the hedge only tangles its horns.
Steady, unshowy work has parted the hedge.
Let the ram in you wander off, for there is nothing left to fight.
You can go neither forward nor back; admit it, and things will loosen.

35 000101 Sunrise
The sun is clearing the horizon, and progress comes easily. Your work is seen and rewarded by those above you. Keep your own lamp clean, and use your rise for more than yourself.
If they do not trust you yet, stay calm and generous.
You advance with a heavy heart, but a kindly elder has a blessing for you.
Everyone is with you, so let the doubt go.
Do not hoard in the dark like a rat in the granary.
Stop counting gains and losses, and simply go on.
Use your horns only on your own faults.

36 101000 The Hidden Light
The sun has gone under the earth, and it is not safe to shine. Do not give up what you know, and do not parade it. Be mild outside and clear within until the night is over.
Fly low, go hungry if you must, and let people talk.
You are hurt but not crippled, and can still carry others out.
You have caught the cause of the trouble; do not expect to cure it in a day.
Now that you have seen into the heart of this, leave by the front gate.
If you cannot leave, play the fool and keep the flame alive.
The darkness has climbed as high as it can, and now it falls.

37 101011 The Household
Warmth spreads outward from a well-kept hearth. Begin with those nearest to you, and let each have a part and be relied on for it. Say only what you mean, and do as you have said.
Set the rules of the house at the start, and spare everyone later grief.
Stay at the centre and see that all are fed.
Too stern is regretted, but too slack is regretted longer.
Whoever keeps the accounts with care is the treasure of the house.
Lead by affection and nobody need be afraid.
In the end it is your own conduct that they respect.

38 110101 Opposition
Fire goes up and water sinks, and the two of you see things differently. No great work can be shared just now, but small ones can. Stay yourself among others, and look for what the difference is good for.
Do not chase the runaway horse; it knows the way home.
A chance meeting in a side street does what no appointment could.
Everything drags and you are slighted, yet this bad start ends well.
In your isolation you meet one person whom you can trust.
A friend has bitten through the misunderstanding; go to them.
The muddy monster is a friend come to call, so lower your bow and let it rain.

39 001010 The Hard Road
There is a torrent ahead and a cliff behind. Do not batter at the obstacle; take the easier way round, and seek good advice. Ask too what part of the blockage is in yourself.
Going on meets trouble, and waiting meets praise.
Duty leads you into one hardship after another, through no fault of yours.
Turn back, for those at home will be glad of you.
You cannot do this alone; go and gather others.
At the very worst of it, friends arrive.
You could walk away, but coming back to help is the greater thing.

40 010100 Release
The storm has broken and the buds are opening. If anything remains to be done, do it quickly; if not, go home. Forgive what went wrong and let ordinary life begin again.
The trouble is over, and nothing need be said.
Three foxes are in your field, and plain dealing is the arrow for them.
A porter who shows off in a carriage invites robbers.
Shake off what clings from mere habit, and true friends will come closer.
Free yourself in earnest, and even the hangers-on will believe it.
One hawk remains on the wall; you have the arrow ready, so shoot.

41 110001 Decrease
The lake gives up its water and the mountain grows green. You must do with less, and there is no shame in that. Two small bowls are offering enough, if they are sincere; let anger and craving be what you cut.
Help when your own work is done, and consider how much should be accepted.
You serve best by not wearing yourself away.
Three on the road lose one, and one alone finds a friend.
Lessen your faults and people will hurry to you.
A gift is coming that nobody could refuse on your behalf.
Gain without making anyone poorer, and you will never lack help.

42 100011 Increase
Wind and thunder strengthen one another. This is a generous time and it will not last, so undertake something. When you see a good quality, copy it; when you find a fault, drop it.
You have been given the means, so do something large with them.
Good fortune comes because you love what is good; stay steady under it.
Even a mishap enriches you, if you walk straight through it.
You are trusted to go between, and your word can move a city.
A kind heart need not ask whether it has done well.
One who gives to nobody will find nobody there when the blow comes.

43 111110 Breakthrough
The water has risen to the top of the dam. What is wrong must now be named, openly and truthfully. Warn your own people first, use no violence, and win by pressing on with the good.
Stride out before you are equal to it, and you will lose at the first step.
Stay alert, and a cry in the night need not frighten you.
You must walk alone in the rain and be misunderstood, and you are not to blame.
You would get there if you let yourself be led, but will you listen?
Weeds come back, so pull them daily and keep to the middle of the path.
Do not relax while the last root is in the ground.

44 011111 Encounter
Something has come in on the wind, charming and apparently harmless. It is stronger than it looks. Meet it with your eyes open, and make it no lasting promise.
Put the brake on now, while the piglet is still thin.
Keep the fish in your own basket and do not serve it to guests.
You itch to join in and cannot, which is lucky.
You ignored the humble people, and now the basket is empty.
Shade the melon and leave it be; it will drop when it is ripe.
Standing aloof earns you some dislike, which you can bear.

45 000110 Gathering
The waters collect into a lake, and people collect around what they hold sacred. Give generously to the common purpose, and see that it has a centre. Where many meet, be ready for the unforeseen.
Call out in your confusion, and one handclasp will turn it to laughter.
Let yourself be drawn; a small offering is enough.
You sigh at the edge of the group, but someone inside will let you in.
You gather people for a cause beyond yourself, and it goes very well.
Some came only for your position, and must be won by constancy.
Show that being left out grieves you, and it may yet be mended.

46 011000 Growing Upward
A tree rises through the soil by a little every day, bending round the stones. Your effort will be rewarded in the same way. Go and see the person who can help, and do not be anxious.
Those above are glad to see you rise.
Your manner is rough and your gift is small, but your sincerity is plain.
The city gates stand open and unguarded; walk in while they do.
You are given a place on the sacred hill.
Take the stairs one at a time, even now.
Climbing in the dark, you must know what you are climbing for.

47 010110 Exhaustion
The lake has drained away, and your words are not believed. Save your breath. Hardship can take nearly everything except your good cheer and your purpose, and those will be enough.
Do not sit under the bare tree until the gloom becomes your home.
You are fed and yet weary; help is coming, so wait for it.
You fight with stones and lean on thistles, and overlook those who love you.
The gilded carriage makes you late, but you will arrive.
No help comes from those who owe it, yet relief is stealing in.
These bonds are only creepers; regret your fear and walk out.

48 011010 The Well
Towns are moved, but the well stays where it is, and is never emptied by those who come. What you need lies deep and is common to all. See that your rope is long enough and your jug is sound.
Nobody drinks from a well that has been left to silt up.
The water is good, but your jug leaks and only minnows profit.
The well is clean and no one draws from it; it is their loss as much as yours.
You are relining the walls, and that is work enough for now.
The spring is cold and clear, but it helps only if you drink.
Leave the cover off, for the more is drawn the more there is.

49 101110 Shedding the Skin
Fire and water cannot share one place for long, and the old order has had its day. Change is right, when it is ripe and unselfish. You will be believed on the day that it is done.
Bind yourself to patience; it is too early.
The day has come, and you are prepared; go ahead.
Let the case for change be made three times before you trust it.
People believe in you, so change the rules themselves.
Your purpose is as plain as a tiger's stripes, and needs no oracle.
The great change is made; refine it, and ask no more of others than a new face.

50 011101 The Cauldron
Wood feeds the fire, and raw things become a feast. You have a vessel in which something fine can be made. Set it level, give it the best you have, and offer the result to more than yourself.
Turn the pot over to empty out what is stale, however odd it looks.
There is real food in your pot, and envy cannot reach it.
The pheasant goes uneaten for want of a handle, but your turn will come.
You took on more than your legs could bear, and the soup is spilt.
Be easy to take hold of, and able helpers will carry you.
Firm and gentle together, like jade, you can do no wrong.

51 100100 Thunder
The crash comes, and then comes again. First there is terror, and afterwards laughter. Let it shake you into looking at your life, but be the one who does not spill a drop from the ladle.
The fright that comes first is what makes you careful, and later glad.
Let your goods go and climb the hill; in seven days they will be back.
If the shock has dazed you, let it also move you.
The thunder has sunk in the mud, and there is nothing to push against.
Blow follows blow, but keep to the centre and nothing that matters is lost.
It has struck next door; take the warning, and never mind the talk.

52 001001 The Mountain
Be still, as the back is still, which sees nothing and wants nothing. There is a time to move and this is the time to stop. Let your thoughts go no further than the place where you stand.
Stop at the toes, before the first wrong step.
You can halt yourself, though sadly not the one you follow.
Calm that is forced only smothers the heart.
Your body is quiet, and the rest will follow.
Still your jaws, and your words will come out in order.
This peace is broad and deep enough to last.

53 001011 The Wild Goose
A tree on a mountain grows slowly and is seen for miles. What you want comes by stages, as a courtship does, and none of them can be skipped. Be faithful to the slow way.
The young goose reaches the shore, and criticism keeps it careful.
Safe on the rock, it calls the others to eat.
It has flown too far into dry country; defend what you have and stop pushing.
A tree is no place for a goose, but one flat branch will serve.
After long misunderstanding it gains the hilltop, and nothing can part the pair.
It passes into the clouds, and even its fallen feathers are treasured.

54 110100 The Lesser Place
You are entering a house where others come first. Desire has brought you, and you have no claim to press. Be tactful, and judge each passing slight by what you want in the end.
Even with a limp you can get a fair way; accept the modest part.
Disappointed, you can still see clearly and keep faith alone.
Wanting it so badly, you are about to settle for too little.
Let the date go by, for the right one comes late.
The princess dresses more plainly than her maid, and is the lovelier for it.
The basket holds no fruit, and the ceremony is only a ceremony.

55 101100 Noon
Everything is at its fullest. Noon cannot be kept, and grieving over that would only waste it. Shine on everyone, and settle what needs settling while the light is so good.
You meet your match; work together for as long as the task lasts.
A curtain of mistrust dims the day, and only quiet truth will draw it.
It is so dark that small stars show, and your arm is useless through no fault of yours.
The shadow is passing, and an ally comes to meet you.
Invite the gifted to your side, and there will be cause to celebrate.
The house is so grand and well screened that nobody is left in it.

56 001101 The Traveller
A grass fire crosses the mountain and stays nowhere. You are a stranger here, with small credit. Be courteous, travel light, settle your debts promptly, and small things will go well.
A traveller who fusses over trifles invites trouble.
You find an inn, your purse is safe, and someone proves loyal.
Act the lord in another's house, and you lose both roof and friend.
You have shelter and an axe, but you are not at home and you know it.
One well-aimed arrow wins you a welcome.
The bird that burns its own nest laughs first and cries after.

57 011011 The Wind
The wind has no force that you can see, yet it shapes the trees, because it keeps blowing one way. Work by small, repeated, gentle efforts. Know where you are going, and find someone worth heeding.
Stop wavering in the doorway, and decide as a soldier would.
Something is hiding under the bed; bring it to light by any means.
You have thought it over so often that the thinking is the trouble.
Experience and modesty together bring home three kinds of game.
The start was poor; think before you change it, and check afterwards.
Keep hunting for hidden causes and you will lose the means to act.

58 110110 Joy
Two lakes that are joined do not dry up. Gladness that is firm within and gentle without makes hard work light. Talk things over with friends, and practise together what you learn.
You want nothing from anyone, and so you are content.
Be true to yourself, and the cheap pleasure stops tempting you.
Amusements pour in only where there is an emptiness.
You will have no peace while weighing pleasures; choose the higher.
You are trusting something that wears you away.
If you live to be charmed, chance will choose your road.

59 010011 Dissolving
A warm wind crosses the water and the ice breaks up. What has hardened between people, or in you, can now melt. Turn to something that all can revere, and take the boat out.
Ride to mend the rift before it has opened.
When bitterness rises, run to whatever steadies you.
The task is so large that you can forget yourself in it.
Leave your faction, and a greater company will form.
One great idea, spoken aloud, breaks the fever.
Take yourself and yours well away from the old hurt.

60 110010 Measure
A lake holds water because it has banks, and bamboo stands because it has joints. Set limits on your spending and your promises. But do not make them bitter, or they will not be kept.
Know when to stay inside your own door.
The way is open now, and staying in would be the mistake.
Set no bounds and you will sigh, with no one else to blame.
A limit that suits your nature takes no effort to keep.
Apply the rule to yourself first, and others will find it sweet.
Such severity may save you once, but it is no way to live.

61 110011 Inner Truth
The wind is invisible, and the whole lake shows it. Sincerity reaches even pigs and fishes. Empty yourself of prejudice, understand the other from within, and be slow to condemn.
Rest on your own truth, for a secret second plan will rob you of sleep.
A crane calls from the shade, and her young one answers.
When your joy hangs on another, you drum one day and sob the next.
Like the moon nearly full, look to the source of your light and let your teammate go.
Your good faith is what holds them all together.
The cock's crow reaches the sky, but the cock does not.

62 001100 The Small Bird
The bird's message is that it is better to fly low. This is a time for small things done with more than usual care. Be a little too polite, a little too thrifty, and leave the great deed for later.
The fledgling that leaves too soon will fall.
If you cannot reach the chief, the deputy will do very well.
You think caution beneath you, and so your back is unguarded.
Do not force it; keep watch, and keep your conviction to yourself.
The clouds give no rain, so seek out the able one who lives in retirement.
Fly past the mark and you fly into the net.

63 101010 After the Crossing
Everything is in its place, and the kettle is just on the boil. From here things can only slip, unless they are tended. Take thought for the small troubles before they come.
Brake the wheels, and a wet tail is the worst you will suffer.
Do not run after the lost curtain; it will be returned in a week.
The conquest takes years, so do not hand it to the unworthy.
The finest coat turns to rags; look for leaks all day long.
Your neighbour's ox is worth less than your small, honest offering.
You are across; do not turn to admire the river until it wets your head.

64 010101 Before the Crossing
The far bank is in sight, and nothing is settled yet. The old fox crosses the ice listening, while the young one hurries and wets his tail at the last step. Put each thing where it belongs, and go carefully to the very end.
You plunged in before you knew the depth.
Hold the wheels, but keep the cart facing forward.
You cannot force it as you are, and yet the river must be crossed; find new help.
Now is the struggle itself, so silence your doubts and see it through.
You have won, and the light is the brighter for the rain.
Drink to the new day with your friends, but keep your head dry.
"""
