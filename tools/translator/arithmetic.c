#include "arithmetic.h"

s32 mixed_product(s16 a, u16 b) {
    return a < 0 ? -product(-(u16)a, b) : product(a, b);
}

s32 signed_product(s16 a, s16 b) {
    return b < 0 ? -mixed_product(a, -(u16)b) : mixed_product(a, b);
}

/* C rounds a quotient towards zero, and Python rounds it down. */
s32 floor_quotient(s32 a, s32 b) {
    if (b > 0 && b <= 0xFFFF) return a < 0 ? ~quotient(~a, (u16)b) : quotient(a, (u16)b);
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

s32 floor_remainder(s32 a, s32 b) {
    return a - floor_quotient(a, b) * b;
}
