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
	PREFETCHT1 (AX)
	ADDQ       $8, SI

test:
	CMPQ SI, CX
	JB   next
	RET

// func between(from, to Hint)
TEXT ·between(SB), NOSPLIT, $0-16
	MOVQ from+0(FP), AX
	MOVQ to+8(FP), CX

next:
	PREFETCHT1 (AX)
	ADDQ       $64, AX
	CMPQ       AX, CX
	JB         next
	RET
