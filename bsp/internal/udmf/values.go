package udmf

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"github.com/landmark/landmark/bsp/fixed"
)

func (f *Field) wrong(wanted string) {
	f.err = fmt.Errorf("%s must be %s, not %.40s", f.Key, wanted, f.value)
}

// number is the value if it is a number, and else NaN.
func (f *Field) number() float64 {
	if !bytes.ContainsRune(f.value, '.') {
		if n, err := strconv.ParseInt(string(f.value), 0, 64); err == nil {
			return float64(n)
		}
	}
	if n, err := strconv.ParseFloat(string(f.value), 64); err == nil {
		return n
	}
	return math.NaN()
}

// Int is the value, which must be a whole number that N can hold.
func Int[N int16 | uint16 | int32](f *Field) N {
	n := f.number()
	if n != math.Trunc(n) {
		f.wrong("a whole number")
	} else if math.Abs(n) > math.MaxInt32 || float64(N(int32(n))) != n {
		f.wrong("in the range of Doom's numbers")
	}
	return N(int32(n))
}

// Unit is the value, which must be a length on a map.
func (f *Field) Unit() fixed.Unit {
	n := math.Round(f.number() * float64(fixed.One))
	if n >= math.MinInt32 && n <= math.MaxInt32 {
		return fixed.Unit(n)
	}
	f.wrong("a number from -32768 to 32767")
	return 0
}

// Bool is the value, which must be true or false.
func (f *Field) Bool() bool {
	yes := bytes.EqualFold(f.value, []byte("true"))
	if !yes && !bytes.EqualFold(f.value, []byte("false")) {
		f.wrong("true or false")
	}
	return yes
}

// Text is the value, which must be a string, without its quotes and escapes.
func (f *Field) Text() []byte {
	if f.value[0] != '"' {
		f.wrong("in quotes")
		return nil
	}
	text := f.value[1 : len(f.value)-1]
	if !bytes.ContainsRune(text, '\\') {
		return text
	}
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		}
		plain = append(plain, text[i])
	}
	return plain
}
