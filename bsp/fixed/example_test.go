package fixed_test

import (
	"fmt"

	"github.com/landmark/landmark/bsp/fixed"
)

// Sixty-four units at 30 degrees. Doom's sines are a little off, and every machine is off by the same.
func Example() {
	length, heading := fixed.Whole(64), fixed.Degrees(30*fixed.One)
	x, y := length.Mul(heading.Cos()), length.Mul(heading.Sin())
	fmt.Printf("%.2f %.2f\n", x.Float(), y.Float())
	// Output: 55.43 31.99
}
