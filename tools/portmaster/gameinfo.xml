<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Ishido Retro.sh</path>
    <name>Ishido Retro</name>
    <desc>Place 72 stones so that each matches its neighbours by colour or symbol. An unofficial remake of the 1990 puzzle, as sixteen machines of its day would have shown it.</desc>
    <releasedate>20261225T000000</releasedate>
    <developer>Ishido Retro</developer>
    <publisher>Ishido Retro</publisher>
    <genre>Puzzle</genre>
    <image>./ishidoretro/screenshot.png</image>
  </game>
</gameList>
