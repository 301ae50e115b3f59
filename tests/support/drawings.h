/* Answers in the form of letter bitmaps, as solvers print them. */
#ifndef SUPPORT_DRAWINGS_H
#define SUPPORT_DRAWINGS_H

/* The letters HLF, with `X` for a lit pixel and `o` for an unlit pixel. Each row ends with `E`. */
/* clang-format off */
#define DRAWN_HLF(X, o, E) \
    X o o X o X o o o o X X X X o E \
    X o o X o X o o o o X o o o o E \
    X X X X o X o o o o X X X o o E \
    X o o X o X o o o o X o o o o E \
    X o o X o X o o o o X o o o o E \
    X o o X o X X X X o X o o o o E
/* clang-format on */

#define ASCII_HLF DRAWN_HLF("#", ".", "\n")

#endif
