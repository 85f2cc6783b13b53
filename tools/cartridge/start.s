; The start, the interrupts, and what game/hardware.py stands for. It follows Pan Docs.
; SDCC passes a first byte in A or a first word in DE, a second in E or BC, and the rest on the
; stack, which the callee clears. It takes a byte back in A, a word in BC and 32 bits in DEBC.

P1 = 0x00
LCDC = 0x40
STAT = 0x41
ROM_BANK = 0x2000
BITMAP = 0x8180
TILES_AT_8000 = 4               ; a bit of LCDC

        .globl _set_up, _main, _every_frame

        .area _HEADER (ABS)
        .org 0x40
        jp vertical_blank
        .org 0x48               ; part way down, the bitmap goes on in the other bank of tiles
        push hl
        ld hl, #0xFF00 + LCDC
        res TILES_AT_8000, (hl)
        pop hl
        reti
        .org 0x100
        nop
        jp start

        .area _CODE             ; the order of the areas in memory
        .area _HOME
        .area _DATA
bank:   .ds 1
rows:   .ds 1

        .area _CODE
start:  di
        ld sp, #0xE000
        ld a, #1
        call _switch_bank
        call _set_up
        jp _main

vertical_blank:
        push af
        push bc
        push de
        push hl
        ld hl, #0xFF00 + LCDC
        set TILES_AT_8000, (hl)
        call _every_frame
        pop hl
        pop de
        pop bc
        pop af
        reti

_next_frame::
        ei
        halt
        nop
        ldh a, (STAT)
        and #3
        dec a                   ; mode 1 is the vertical blank
        jr nz, _next_frame
        ret

; The variable changes first, so an interrupt that switches and switches back does no harm.
_switch_bank::
        ld hl, #bank
        ld c, (hl)
        ld (hl), a
        ld (ROM_BANK), a
        ld a, c
        ret

_far_byte::
        ld hl, #bank
        ld c, (hl)
        ld (hl), a
        ld (ROM_BANK), a
        ld a, (de)
        ld (hl), c
        ld hl, #ROM_BANK
        ld (hl), c
        ret

_read_buttons::
        ld a, #0x20
        call read_half
        swap a
        ld b, a
        ld a, #0x10
        call read_half
        or b
        cpl
        ld b, a
        ld a, #0x30
        ldh (P1), a
        ld a, b
        ret
read_half:
        ldh (P1), a
        .rept 6                 ; the lines take time to settle
        ldh a, (P1)
        .endm
        and #0x0F
        ret

_load_bitmap::
        call _switch_bank
        push af
        ld hl, #BITMAP
1$:     .rept 16
        ld a, (de)
        ld (hl+), a
        inc de
        .endm
        ld a, h
        cp #0x98
        jr nz, 1$
        pop af
        jp _switch_bank

; Video memory is free in modes 0 and 1, and for the 20 cycles of mode 2 that may follow.
        .macro PAINT_PLANE ?wait
        ld a, (de)
        inc de
        ld c, a
        di
wait:   ldh a, (STAT)
        and #2
        jr nz, wait
        ld a, (hl)
        and b
        or c
        ld (hl+), a
        ei
        .endm

; A: the source's bank, or 0. DE: the source. BC is not used. On the stack: the address, the rows.
_paint_rows::
        or a
        jr nz, 1$
        ld a, (bank)
1$:     call _switch_bank
        push af
        ldhl sp, #6
        ld a, (hl-)
        ld (rows), a
        ld a, (hl-)
        ld l, (hl)
        ld h, a
next_row:
        ld a, (de)
        inc de
        ld b, a
        PAINT_PLANE
        PAINT_PLANE
        ld a, l
        and #15
        jr nz, same_tile
        ld bc, #19 * 16
        add hl, bc
same_tile:
        ld a, (rows)
        dec a
        ld (rows), a
        jr nz, next_row
        pop af
        call _switch_bank
        pop hl
        add sp, #3
        jp (hl)
