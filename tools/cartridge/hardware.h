/* What game/hardware.py stands for. A buffer is passed as its bank and its address. */

#define peek(address) (*(volatile u8 *)(address))
#define poke(address, value) (*(volatile u8 *)(address) = (value))
#define paint(address, bank, source, start, rows) paint_rows(bank, source + start, address, rows)

void paint_rows(u8 bank, const u8 *source, u16 address, u8 rows);
void load_bitmap(u8 bank, const u8 *tiles);
u8 read_buttons(void);
void next_frame(void);
