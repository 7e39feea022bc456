package compile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/tree"
)

// The limits on one expression.
const (
	maxExpression = 4096
	maxNesting    = 32
)

// argument reads a number, true or false, or an expression in a string.
func (c *compiler) argument(n *tree.Node) defs.Number {
	if n.Kind == tree.Number {
		return defs.Number{Given: true, Value: n.Number}
	}
	e := c.expression(n)
	if e.Op == defs.OpNumber {
		return defs.Number{Given: true, Value: e.Value}
	}
	return defs.Number{Given: true, Expr: e}
}

func (c *compiler) expression(n *tree.Node) *defs.Expr {
	switch {
	case n.Kind == tree.Number:
		return &defs.Expr{Value: n.Number}
	case n.Kind == tree.Bool:
		return truth(n.Bool)
	case n.Kind == tree.List && (len(n.Items) == 2 || len(n.Items) == 3):
		point := apply(defs.OpPoint)
		for _, item := range n.Items {
			point.Args = append(point.Args, c.expression(item))
		}
		return point
	case n.Kind != tree.String:
		c.fail(n, "this must be a number or an expression, not %s", n.Kind)
		return truth(false)
	case len(n.Text) > maxExpression:
		c.fail(n, "an expression may have only %d characters", maxExpression)
		return truth(false)
	}
	p := &parser{compiler: c, at: n, rest: n.Text}
	p.advance()
	e := p.binary(0)
	if p.token != "" {
		p.stumble("an operator")
	}
	return e
}

func truth(b bool) *defs.Expr {
	if b {
		return &defs.Expr{Value: int64(fixed.One)}
	}
	return &defs.Expr{}
}

// place reads the name of something that can be set.
func (c *compiler) place(n *tree.Node) *defs.Expr {
	before, e := len(c.mistakes), c.expression(n)
	if e.Op == defs.OpComponent && e.Member.Component >= uint8(components.TheOrigin) && e.Member.Component <= uint8(components.TheFields) {
		c.fail(n, "only the engine sets this")
		return nil
	}
	if slices.Contains([]defs.Op{defs.OpField, defs.OpComponent, defs.OpHealth, defs.OpDamage, defs.OpTarget, defs.OpOwner, defs.OpFlag}, e.Op) {
		return e
	}
	if len(c.mistakes) == before {
		c.fail(n, "this cannot be set: name a field, health, damage, target, angle, or a part of a component such as body.flies")
	}
	return nil
}

type parser struct {
	*compiler
	at          *tree.Node
	token, rest string
	depth       int
	failed      bool
}

// complain notes the expression's first mistake, and ends it.
func (p *parser) complain(message string, args ...any) *defs.Expr {
	if !p.failed {
		p.fail(p.at, "%s, in %q", fmt.Sprintf(message, args...), p.at.Text)
	}
	return p.giveUp()
}

func (p *parser) giveUp() *defs.Expr {
	p.failed, p.token, p.rest = true, "", ""
	return truth(false)
}

func (p *parser) stumble(wanted string) *defs.Expr {
	switch p.token {
	case "":
		return p.complain("%s is missing at the end", wanted)
	case "=":
		return p.complain("write == to compare")
	}
	return p.complain("%q stands where %s should", p.token, wanted)
}

func isWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// advance moves on a token, and returns the one passed.
func (p *parser) advance() string {
	passed, text := p.token, strings.TrimSpace(p.rest)
	span := func(within func(rune) bool) int { return len(text) - len(strings.TrimLeftFunc(text, within)) }
	length := min(len(text), 1)
	switch {
	case text == "":
	case unicode.IsDigit(rune(text[0])):
		length = span(func(r rune) bool { return r == '.' || isWord(r) })
	case span(isWord) > 0:
		length = span(isWord)
	case text[0] == '"' || text[0] == '\'':
		length = strings.IndexByte(text[1:], text[0]) + 2
	case text[0] >= utf8.RuneSelf:
		_, length = utf8.DecodeRuneInString(text)
	case slices.Contains([]string{"&&", "||", "==", "!=", "<=", ">="}, text[:min(len(text), 2)]):
		length = 2
	}
	p.token, p.rest = text[:length], text[length:]
	return passed
}

func (p *parser) take(token string) bool {
	found := p.token == token
	if found {
		p.advance()
	}
	return found
}

func (p *parser) need(token string) {
	if !p.take(token) {
		p.stumble(token)
	}
}

// operator is what a token does between two values, and how tightly it binds. Its rank is 0 if it is no operator.
func operator(token string) (op defs.Op, rank int) {
	for i, level := range []map[string]defs.Op{
		{"||": defs.OpOr},
		{"&&": defs.OpAnd},
		{"==": defs.OpEqual, "!=": defs.OpUnequal, "<": defs.OpLess, "<=": defs.OpAtMost, ">": defs.OpGreater, ">=": defs.OpAtLeast},
		{"+": defs.OpAdd, "-": defs.OpSubtract},
		{"*": defs.OpMultiply, "/": defs.OpDivide, "%": defs.OpRemainder},
	} {
		if op, found := level[token]; found {
			return op, i + 1
		}
	}
	return 0, 0
}

func apply(op defs.Op, args ...*defs.Expr) *defs.Expr { return &defs.Expr{Op: op, Args: args} }

func (p *parser) binary(above int) *defs.Expr {
	left := p.unary()
	for op, rank := operator(p.token); rank > above; op, rank = operator(p.token) {
		p.advance()
		left = apply(op, left, p.binary(rank))
	}
	return left
}

func (p *parser) unary() *defs.Expr {
	if p.depth++; p.depth > maxNesting {
		return p.complain("brackets may nest only %d deep", maxNesting)
	}
	defer func() { p.depth-- }()
	switch first, _ := utf8.DecodeRuneInString(p.token); {
	case p.take("-"):
		return apply(defs.OpNegate, p.unary())
	case p.take("!"):
		return apply(defs.OpNot, p.unary())
	case p.take("("):
		inner := p.binary(0)
		p.need(")")
		return inner
	case unicode.IsDigit(first):
		number, err := strconv.ParseFloat(p.token, 64)
		if err != nil {
			return p.stumble("a number")
		}
		p.advance()
		return &defs.Expr{Value: tree.Fixed(number)}
	case first == '"' || first == '\'':
		return &defs.Expr{Op: defs.OpName, Name: p.word(p.at, p.quoted())}
	case isWord(first):
		return p.named()
	}
	return p.stumble("a value")
}

// quoted is a word that may be in quotes.
func (p *parser) quoted() string {
	word := strings.Trim(p.token, `"'`)
	if word == "" || !isWord(rune(word[0])) {
		p.stumble("a name")
	}
	p.advance()
	return word
}
