package tree

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// maxNumber keeps 16.16 values, and products of two small ones, within 64 bits.
const maxNumber = 1 << 40

// Parse reads a file.
func Parse(file *File) (*Node, error) {
	var values map[string]any
	if _, err := toml.Decode(string(file.Data), &values); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return nil, fmt.Errorf("%s:%d: %s", file.Name, syntax.Position.Line, syntax.Message)
		}
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	root := &Node{File: file}
	root.fill(values)
	return root, nil
}

func (n *Node) fill(value any) {
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			n.add(key).fill(v[key])
		}
	case []map[string]any:
		n.Kind = List
		for _, item := range v {
			n.add("").fill(item)
		}
	case []any:
		n.Kind = List
		for _, item := range v {
			n.add("").fill(item)
		}
	case string:
		n.Kind, n.Text = String, strings.ReplaceAll(v, "\r\n", "\n")
	case bool:
		n.Kind, n.Bool = Bool, v
	case int64:
		n.Kind, n.Number = Number, Fixed(float64(v))
	case float64:
		n.Kind, n.Number = Number, Fixed(v)
	default:
		n.Kind = Other
	}
}

func (n *Node) add(key string) *Node {
	item := &Node{Key: key, Index: len(n.Items), Parent: n, File: n.File}
	n.Items = append(n.Items, item)
	return item
}

// Fixed rounds a number to 16.16. One that is too large for any key stays so.
func Fixed(v float64) int64 {
	if math.IsNaN(v) {
		v = maxNumber
	}
	return int64(math.Round(min(max(v, -maxNumber), maxNumber) * 65536))
}

// Literal is the value of a default tag: a number, true, false or quoted text.
func Literal(text string) *Node {
	if unquoted, err := strconv.Unquote(text); err == nil {
		return &Node{Kind: String, Text: unquoted}
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return &Node{Kind: Number, Number: Fixed(number)}
	}
	if text == "true" || text == "false" {
		return &Node{Kind: Bool, Bool: text == "true"}
	}
	return &Node{Kind: String, Text: text}
}
