// Package kernel holds the loops that touch every pixel. They paint a strip: a
// few columns of the screen, in palette values, one whole column after another.
//
// Each loop is written in Go, and again in assembly for processors that have
// the instructions. All versions give the same bytes.
package kernel
