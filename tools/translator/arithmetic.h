/* What translated code needs: its types, and Python's arithmetic where C's differs or is slow. */

#include <stdint.h>

typedef uint8_t u8;
typedef int8_t s8;
typedef uint16_t u16;
typedef int16_t s16;
typedef int32_t s32;

#define FILL(buffer, value) \
    for (u16 at = 0; at < sizeof buffer / sizeof *buffer; at++) buffer[at] = value

#define EXTREMES(type) \
    inline type min_##type(type a, type b) { return a < b ? a : b; } \
    inline type max_##type(type a, type b) { return a > b ? a : b; }

#ifdef __SDCC
/* These are the machine's own. */
s32 product(u16 a, u16 b);
s32 quotient(s32 dividend, u16 divisor); /* of a dividend that is not negative */
u8 far_byte(u8 bank, const u8 *address);
u8 switch_bank(u8 bank); /* returns the one before */
#else
#define inline static inline
#define product(a, b) ((s32)(u16)(a) * (u16)(b))
#define quotient(dividend, divisor) ((dividend) / (divisor))
#define far_byte(bank, address) (*(address))
#endif

EXTREMES(u8) EXTREMES(s8) EXTREMES(u16) EXTREMES(s16) EXTREMES(s32)

s32 mixed_product(s16 a, u16 b);
s32 signed_product(s16 a, s16 b);
s32 floor_quotient(s32 a, s32 b);
s32 floor_remainder(s32 a, s32 b);
