//go:build !purego

#include "textflag.h"

// func All(hints []Hint)
TEXT ·All(SB), NOSPLIT, $0-24
	MOVQ hints_base+0(FP), SI
	MOVQ hints_len+8(FP), CX
	LEAQ (SI)(CX*8), CX
	JMP  test

next:
	MOVQ       (SI), AX
	PREFETCHT0 (AX)
	ADDQ       $8, SI

test:
	CMPQ SI, CX
	JB   next
	RET
