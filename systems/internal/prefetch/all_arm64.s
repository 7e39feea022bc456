//go:build !purego

#include "textflag.h"

// func All(hints []Hint)
TEXT ·All(SB), NOSPLIT, $0-24
	MOVD hints_base+0(FP), R0
	MOVD hints_len+8(FP), R1
	CBZ  R1, done

next:
	MOVD.P 8(R0), R2
	PRFM   (R2), PLDL2KEEP
	SUB    $1, R1
	CBNZ   R1, next

done:
	RET

// func between(from, to Hint)
TEXT ·between(SB), NOSPLIT, $0-16
	MOVD from+0(FP), R0
	MOVD to+8(FP), R1

next:
	PRFM (R0), PLDL2KEEP
	ADD  $64, R0
	CMP  R1, R0
	BLO  next
	RET
