//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A byte shuffle picks from 128 bytes, so two of them look up 64 bytes in a table of 256.
// HALVES sets K1 for the bytes of v in the table's second half, and K2 for the rest.
#define HALVES(v) \
	VPMOVB2M v, K1; \
	KNOTQ    K1, K2

#define LOOKUP(t0, t1, t2, t3, v) \
	VPERMI2B t1, t0, K2, v; \
	VPERMI2B t3, t2, K1, v

#define TABLE(from, at, t0, t1, t2, t3) \
	VMOVDQU64 (at+0)(from), t0;   \
	VMOVDQU64 (at+64)(from), t1;  \
	VMOVDQU64 (at+128)(from), t2; \
	VMOVDQU64 (at+192)(from), t3

// A column's texels sit in two registers and its shade in four, so 64 pixels take no loads.
//
// func columnsAVX512(strip []byte, columns []Column)
TEXT ·columnsAVX512(SB), NOSPLIT, $0-48
	MOVQ  strip_base+0(FP), R8
	MOVQ  columns_base+24(FP), SI
	MOVQ  columns_len+32(FP), R9
	TESTQ R9, R9
	JZ    done

	VMOVDQU32       ·everyFourth(SB), Z16
	VBROADCASTI32X4 ·topBytes(SB), Z17
	MOVQ            $0x1111111111111111, AX
	KMOVQ           AX, K4
	KSHIFTLQ        $1, K4, K5
	KSHIFTLQ        $2, K4, K6
	MOVQ            $-1, R10
	MOVL            $64, R11

column:
	MOVQ         Column_Texels(SI), AX
	MOVL         Column_Mask(SI), BX
	VPBROADCASTB BX, Z2
	ANDL         $64, BX
	VMOVDQU64    (AX), Z0
	VMOVDQU64    (AX)(BX*1), Z1
	MOVQ         Column_Shade(SI), AX
	TABLE(AX, 0, Z4, Z5, Z6, Z7)

	// Z8 to Z11 hold the places of every fourth pixel, from the first to the fourth.
	VPBROADCASTD Column_Step(SI), Z3
	VPMULLD      Z3, Z16, Z8
	VPADDD.BCST  Column_At(SI), Z8, Z8
	VPADDD       Z3, Z8, Z9
	VPADDD       Z3, Z9, Z10
	VPADDD       Z3, Z10, Z11
	VPSLLD       $6, Z3, Z3
	MOVL         Column_Start(SI), DI
	ADDQ         R8, DI
	MOVL         Column_Count(SI), CX

pixels:
	VMOVDQA64 Z11, Z12
	VPSHUFB   Z17, Z8, K4, Z12
	VPSHUFB   Z17, Z9, K5, Z12
	VPSHUFB   Z17, Z10, K6, Z12
	VPANDD    Z2, Z12, Z12
	VPERMI2B  Z1, Z0, Z12
	HALVES(Z12)
	LOOKUP(Z4, Z5, Z6, Z7, Z12)
	MOVL      CX, AX
	CMPL      AX, R11
	CMOVLGT   R11, AX
	BZHIQ     AX, R10, AX
	KMOVQ     AX, K3
	VMOVDQU8  Z12, K3, (DI)
	VPADDD    Z3, Z8, Z8
	VPADDD    Z3, Z9, Z9
	VPADDD    Z3, Z10, Z10
	VPADDD    Z3, Z11, Z11
	ADDQ      $64, DI
	SUBL      $64, CX
	JG        pixels

	ADDQ $Column__size, SI
	DECQ R9
	JNZ  column
	VZEROUPPER

done:
	RET

// QUARTERS loads sixteen rows of four columns, one to each 128-bit lane, and moves AX to the next column.
// They are four columns apart, which is the order that widening a row to colours undoes.
#define QUARTERS(x, z) \
	VMOVDQU64    (AX), x;                \
	VINSERTI32X4 $1, (AX)(R10*1), z, z;  \
	VINSERTI32X4 $2, (AX)(R10*2), z, z;  \
	VINSERTI32X4 $3, (AX)(R11*1), z, z;  \
	ADDQ         R9, AX

#define SIXTEEN(x0, z0, x1, z1, x2, z2, x3, z3) \
	QUARTERS(x0, z0); QUARTERS(x1, z1); QUARTERS(x2, z2); QUARTERS(x3, z3); \
	ADDQ R11, AX

// ZIP interleaves the bytes of two registers. Four rounds of it turn sixteen columns into sixteen rows.
#define ZIP(a, b) \
	VPUNPCKHBW b, a, Z16; \
	VPUNPCKLBW b, a, a;   \
	VMOVDQA64  Z16, b

#define ZIP4(a, b, c, d, e, f, g, h) ZIP(a, b); ZIP(c, d); ZIP(e, f); ZIP(g, h)

#define KEEP(at, a, b, c, d) \
	VMOVDQA64 a, (at+0)(R12);   \
	VMOVDQA64 b, (at+64)(R12);  \
	VMOVDQA64 c, (at+128)(R12); \
	VMOVDQA64 d, (at+192)(R12)

// The palette sits in twelve registers, a channel to four.
//
// func showAVX512(s *Showing)
TEXT ·showAVX512(SB), 0, $1088-8
	MOVQ s+0(FP), DX
	MOVQ Showing_Palette(DX), AX
	TABLE(AX, Palette_channels, Z20, Z21, Z22, Z23)
	TABLE(AX, Palette_channels+256, Z24, Z25, Z26, Z27)
	TABLE(AX, Palette_channels+512, Z28, Z29, Z30, Z31)
	VPTERNLOGD $0xff, Z19, Z19, Z19
	MOVQ Showing_Strip(DX), SI
	MOVQ Showing_Screen(DX), DI
	MOVQ Showing_Pitch(DX), R8
	SHLQ $2, R8
	MOVQ Showing_Height(DX), CX
	MOVQ Showing_Stride(DX), R9
	LEAQ (R9*4), R10
	LEAQ (R10)(R10*2), R11
	LEAQ 63(SP), R12
	ANDQ $-64, R12

block:
	MOVQ SI, AX
	SIXTEEN(X0, Z0, X1, Z1, X2, Z2, X3, Z3)
	SIXTEEN(X4, Z4, X5, Z5, X6, Z6, X7, Z7)
	SIXTEEN(X8, Z8, X9, Z9, X10, Z10, X11, Z11)
	SIXTEEN(X12, Z12, X13, Z13, X14, Z14, X15, Z15)
	ZIP4(Z0, Z8, Z1, Z9, Z2, Z10, Z3, Z11); ZIP4(Z4, Z12, Z5, Z13, Z6, Z14, Z7, Z15)
	ZIP4(Z0, Z4, Z1, Z5, Z2, Z6, Z3, Z7); ZIP4(Z8, Z12, Z9, Z13, Z10, Z14, Z11, Z15)
	ZIP4(Z0, Z2, Z1, Z3, Z4, Z6, Z5, Z7); ZIP4(Z8, Z10, Z9, Z11, Z12, Z14, Z13, Z15)
	ZIP4(Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7); ZIP4(Z8, Z9, Z10, Z11, Z12, Z13, Z14, Z15)
	KEEP(0, Z0, Z1, Z2, Z3)
	KEEP(256, Z4, Z5, Z6, Z7)
	KEEP(512, Z8, Z9, Z10, Z11)
	KEEP(768, Z12, Z13, Z14, Z15)
	ADDQ $16, SI
	XORL BX, BX

row:
	VMOVDQA64  (R12)(BX*1), Z0
	HALVES(Z0)
	VMOVDQA64  Z0, Z1
	VMOVDQA64  Z0, Z2
	LOOKUP(Z20, Z21, Z22, Z23, Z0)
	LOOKUP(Z24, Z25, Z26, Z27, Z1)
	LOOKUP(Z28, Z29, Z30, Z31, Z2)
	VPUNPCKLBW Z1, Z0, Z3
	VPUNPCKHBW Z1, Z0, Z4
	VPUNPCKLBW Z19, Z2, Z5
	VPUNPCKHBW Z19, Z2, Z6
	VPUNPCKLWD Z5, Z3, Z0
	VPUNPCKHWD Z5, Z3, Z1
	VPUNPCKLWD Z6, Z4, Z2
	VPUNPCKHWD Z6, Z4, Z3
	CMPB       Showing_Stream(DX), $0
	JNE        stream
	VMOVDQU64  Z0, (DI)
	VMOVDQU64  Z1, 64(DI)
	VMOVDQU64  Z2, 128(DI)
	VMOVDQU64  Z3, 192(DI)
	JMP        next

stream:
	VMOVNTDQ Z0, (DI)
	VMOVNTDQ Z1, 64(DI)
	VMOVNTDQ Z2, 128(DI)
	VMOVNTDQ Z3, 192(DI)

next:
	ADDQ R8, DI
	DECQ CX
	JZ   done
	ADDL $64, BX
	CMPL BX, $1024
	JB   row
	JMP  block

done:
	SFENCE
	VZEROUPPER
	RET
