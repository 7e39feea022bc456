//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// TEXEL loads the lit texel at the place in R10.
#define TEXEL \
	RORXL   $const_TexelBits, R10, AX; \
	ANDL    R12, AX;                   \
	MOVBLZX (R13)(AX*1), AX;           \
	MOVBLZX (R14)(AX*1), AX

// Where a texel covers more than a pixel, each texel is lit once, into a buffer, and shuffles spread them.
//
// func columnsAVX2(strip []byte, columns []Column)
TEXT ·columnsAVX2(SB), 0, $320-48
	MOVQ  columns_base+24(FP), SI
	MOVQ  columns_len+32(FP), R9
	TESTQ R9, R9
	JZ    done

	VMOVDQU        ·everyFourth(SB), Y14
	VPCMPEQB       Y12, Y12, Y12
	VPSRLW         $8, Y12, Y12          // the even bytes
	VPXOR          Y11, Y11, Y11

column:
	MOVQ Column_Texels(SI), R13
	MOVQ Column_Shade(SI), R14
	MOVL Column_Mask(SI), R12
	MOVL Column_At(SI), R10
	MOVL Column_Step(SI), R11
	MOVL Column_Start(SI), DI
	ADDQ strip_base+0(FP), DI
	MOVL Column_Count(SI), R8
	CMPL R11, $(3<<(const_TexelBits-2))
	JB   spread

single:
	TEXEL
	MOVB AX, (DI)
	ADDL R11, R10
	INCQ DI
	DECL R8
	JNZ  single
	JMP  next

	// Up to 256 pixels at a time: CX of them, from the place DX in the buffer.
spread:
	MOVL    $256, CX
	CMPL    R8, CX
	CMOVLLT R8, CX
	SUBL    CX, R8
	MOVL    R10, DX
	ANDL    $(1<<const_TexelBits-1), DX
	LEAL    -1(CX), BX
	IMULL   R11, BX
	ADDL    DX, BX
	SHRL    $const_TexelBits, BX
	MOVL    R10, R15
	MOVL    BX, AX
	SHLL    $const_TexelBits, AX
	ADDL    AX, R10

light:
	TEXEL
	MOVB AX, (SP)(BX*1)
	SUBL $(1<<const_TexelBits), R10
	DECL BX
	JGE  light
	MOVL R11, R10
	SHLL $8, R10
	ADDL R15, R10

	// Y0 to Y3 hold the places of every fourth pixel, from the first to the fourth.
	VPBROADCASTD Column_Step(SI), Y4
	VMOVD        DX, X0
	VPBROADCASTD X0, Y0
	VPMULLD      Y4, Y14, Y1
	VPADDD       Y1, Y0, Y0
	VPADDD       Y4, Y0, Y1
	VPADDD       Y4, Y1, Y2
	VPADDD       Y4, Y2, Y3
	VPSLLD       $5, Y4, Y4
	MOVL         R11, R15
	SHLL         $4, R15

pixels:
	VPSRLD      $16, Y0, Y5
	VPSRLD      $16, Y1, Y6
	VPBLENDW    $0xaa, Y2, Y5, Y5
	VPBLENDW    $0xaa, Y3, Y6, Y6
	VPSRLW      $8, Y5, Y5
	VPANDN      Y6, Y12, Y6
	VPOR        Y6, Y5, Y5
	VPSHUFB     Y11, Y5, Y6
	VPSUBB      Y6, Y5, Y5                // each half counts from its own first texel
	MOVL        DX, AX
	SHRL        $const_TexelBits, AX
	VMOVDQU     (SP)(AX*1), X6
	ADDL        R15, DX
	MOVL        DX, AX
	SHRL        $const_TexelBits, AX
	VINSERTI128 $1, (SP)(AX*1), Y6, Y6
	ADDL        R15, DX
	VPSHUFB     Y5, Y6, Y6
	SUBQ        $32, CX
	JLE         last
	VMOVDQU     Y6, (DI)
	ADDQ        $32, DI
	VPADDD      Y4, Y0, Y0
	VPADDD      Y4, Y1, Y1
	VPADDD      Y4, Y2, Y2
	VPADDD      Y4, Y3, Y3
	JMP         pixels

last:
	LEAQ      ·firstBytes(SB), AX
	SUBQ      CX, AX
	VMOVDQU   (AX), Y5
	VMOVDQU   (DI), Y7
	VPBLENDVB Y5, Y6, Y7, Y7
	VMOVDQU   Y7, (DI)
	ADDQ      $32, DI
	TESTL     R8, R8
	JNZ       spread

next:
	ADDQ $Column__size, SI
	DECQ R9
	JNZ  column
	VZEROUPPER

done:
	RET

// func flatsAVX2(strip []byte, plane *Plane, columns []FlatColumn)
TEXT ·flatsAVX2(SB), NOSPLIT, $0-56
	MOVQ  strip_base+0(FP), R8
	MOVQ  plane+24(FP), AX
	MOVQ  columns_base+32(FP), SI
	MOVQ  columns_len+40(FP), R9
	TESTQ R9, R9
	JZ    done

	MOVQ           Plane_Lit(AX), R10
	MOVQ           Plane_Reach(AX), R11
	MOVQ           Plane_Shades(AX), R12
	VPBROADCASTD   Plane_U(AX), Y14
	VPBROADCASTD   Plane_V(AX), Y13
	VBROADCASTI128 ·lowBytes(SB), Y12

column:
	MOVL         FlatColumn_Start(SI), DI
	ADDQ         R8, DI
	MOVL         FlatColumn_Count(SI), CX
	MOVL         FlatColumn_Row(SI), BX
	VPBROADCASTD FlatColumn_DU(SI), Y11
	VPBROADCASTD FlatColumn_DV(SI), Y10

pixels:
	VMOVDQU      (R11)(BX*4), Y0
	VPMULLD      Y0, Y11, Y1
	VPMULLD      Y0, Y10, Y2
	VPADDD       Y14, Y1, Y1
	VPADDD       Y13, Y2, Y2
	VPSRLD       $const_FlatBits, Y1, Y1
	VPSRLD       $const_FlatBits, Y2, Y2
	VPSLLD       $6, Y1, Y1
	VPOR         (R12)(BX*4), Y2, Y2
	VPOR         Y2, Y1, Y1
	VPCMPEQB     Y3, Y3, Y3
	VPXOR        Y0, Y0, Y0
	VPGATHERDD   Y3, (R10)(Y1*1), Y0
	VPSHUFB      Y12, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPUNPCKLDQ   X1, X0, X0
	SUBQ         $8, CX
	JLE          last
	VMOVQ        X0, (DI)
	ADDQ         $8, DI
	ADDQ         $8, BX
	JMP          pixels

last:
	LEAQ      ·firstBytes+24(SB), AX
	SUBQ      CX, AX
	VMOVQ     (AX), X2
	VMOVQ     (DI), X1
	VPBLENDVB X2, X0, X1, X1
	VMOVQ     X1, (DI)
	ADDQ      $FlatColumn__size, SI
	DECQ      R9
	JNZ       column
	VZEROUPPER

done:
	RET

// ZIP interleaves the bytes of two registers. Three rounds of it turn eight columns into pairs of rows.
#define ZIP(a, b) \
	VPUNPCKHBW b, a, Y8; \
	VPUNPCKLBW b, a, a;  \
	VMOVDQA    Y8, b

#define ZIP4(a, b, c, d, e, f, g, h) ZIP(a, b); ZIP(c, d); ZIP(e, f); ZIP(g, h)

#define LOAD(y) \
	VMOVDQU (AX), y; \
	ADDQ    R9, AX

// KEEP puts a register's two pairs of rows, sixteen rows apart, in the buffer.
#define KEEP(pair, x, y) \
	VMOVDQU      x, (pair*16)(BX); \
	VEXTRACTI128 $1, y, (pair*16+128)(BX)

#define COLOURS(store, group) \
	VPMOVZXBD  (group*256)(SP)(BX*8), Y0; \
	VPCMPEQB   Y1, Y1, Y1;                \
	VPXOR      Y2, Y2, Y2;                \
	VPGATHERDD Y1, (R10)(Y0*4), Y2;       \
	store      Y2, (group*32)(DI)

#define ROW(store) \
	COLOURS(store, 0); COLOURS(store, 1); COLOURS(store, 2); COLOURS(store, 3); \
	COLOURS(store, 4); COLOURS(store, 5); COLOURS(store, 6); COLOURS(store, 7)

// Thirty-two rows at a time go into a buffer, as eight groups of eight columns.
//
// func showAVX2(s *Showing)
TEXT ·showAVX2(SB), 0, $2048-8
	MOVQ s+0(FP), DX
	MOVQ Showing_Palette(DX), R10
	ADDQ $Palette_Colors, R10
	MOVQ Showing_Strip(DX), SI
	MOVQ Showing_Screen(DX), DI
	MOVQ Showing_Pitch(DX), R8
	SHLQ $2, R8
	MOVQ Showing_Height(DX), CX
	MOVQ Showing_Stride(DX), R9
	LEAQ 2048(SP), R11

block:
	MOVQ SI, AX
	MOVQ SP, BX

group:
	LOAD(Y0); LOAD(Y1); LOAD(Y2); LOAD(Y3); LOAD(Y4); LOAD(Y5); LOAD(Y6); LOAD(Y7)
	ZIP4(Y0, Y4, Y1, Y5, Y2, Y6, Y3, Y7)
	ZIP4(Y0, Y2, Y1, Y3, Y4, Y6, Y5, Y7)
	ZIP4(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)
	KEEP(0, X0, Y0); KEEP(1, X1, Y1); KEEP(2, X2, Y2); KEEP(3, X3, Y3)
	KEEP(4, X4, Y4); KEEP(5, X5, Y5); KEEP(6, X6, Y6); KEEP(7, X7, Y7)
	ADDQ $256, BX
	CMPQ BX, R11
	JB   group
	ADDQ $32, SI
	XORL BX, BX

row:
	CMPB Showing_Stream(DX), $0
	JNE  stream
	ROW(VMOVDQU)
	JMP  next

stream:
	ROW(VMOVNTDQ)

next:
	ADDQ R8, DI
	DECQ CX
	JZ   done
	INCL BX
	CMPL BX, $32
	JB   row
	JMP  block

done:
	SFENCE
	VZEROUPPER
	RET
