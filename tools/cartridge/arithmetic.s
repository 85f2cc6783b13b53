; The multiplication and the division of the translator's arithmetic.h. The processor has neither.

        .area _CODE

; One bit of A times BC, added into A:HL as A's bits leave at the top.
        .macro TIMES_A_BIT ?skip
        add hl, hl
        rla
        jr nc, skip
        add hl, bc
        adc #0
skip:
        .endm

byte_times_bc:
        ld hl, #0
        .rept 8
        TIMES_A_BIT
        .endm
        ret

; DEBC = DE * BC
_product::
        ld a, e
        call byte_times_bc
        ld e, a
        ld a, d
        or a
        jr nz, 1$
        ld b, h
        ld c, l
        ret
1$:     push hl
        call byte_times_bc
        pop bc
        ld d, a
        ld a, l
        add b
        ld b, a
        ld a, h
        adc e
        ld e, a
        ret nc
        inc d
        ret

; One bit of a long division. HL is the remainder, C takes the quotient's bits as it gives up
; the dividend's, and DE is minus the divisor.
        .macro DIVIDE_A_BIT ?fits, ?done
        sla c
        rl l
        rl h
        jr c, fits
        ld a, l
        add e
        ld a, h
        adc d
        jr nc, done
fits:   add hl, de
        inc c
done:
        .endm

divide_c:
        .rept 8
        DIVIDE_A_BIT
        .endm
        ret

; DEBC = DEBC / the word on the stack
_quotient::
        push de
        ldhl sp, #4
        xor a
        sub (hl)
        ld e, a
        inc hl
        ld a, #0
        sbc (hl)
        ld d, a
        pop hl
        ld a, l
        add e
        ld a, h
        adc d
        jr c, wide
        call divide_bc
        ld de, #0
leave:  pop hl
        pop af
        jp (hl)
wide:   push bc                 ; the quotient passes 16 bits
        ld b, h
        ld c, l
        ld hl, #0
        call divide_bc
        push bc
        push hl
        ldhl sp, #4
        ld c, (hl)
        inc hl
        ld b, (hl)
        pop hl
        call divide_bc
        pop de
        pop af
        jr leave

divide_bc:
        ld a, b
        ld b, c
        ld c, a
        call divide_c
        ld a, b
        ld b, c
        ld c, a
        jp divide_c
