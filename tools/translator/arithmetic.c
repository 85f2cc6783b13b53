#include "arithmetic.h"

s32 signed_product(s16 a, s16 b) {
    s32 size = product(a < 0 ? -(u16)a : (u16)a, b < 0 ? -(u16)b : (u16)b);
    return (a ^ b) < 0 ? -size : size;
}

/* C rounds a quotient towards zero, and Python rounds it down. */
s32 floor_quotient(s32 a, s32 b) {
    if (b > 0 && b <= 0xFFFF) return a < 0 ? ~quotient(~a, (u16)b) : quotient(a, (u16)b);
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

s32 floor_remainder(s32 a, s32 b) {
    return a - floor_quotient(a, b) * b;
}
