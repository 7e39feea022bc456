package partition

import (
	"math"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/bsp/internal/plan"
)

// A cut costs one for each piece by which its halves differ, and these.
const (
	splitCost = 16
	// sliverCost is for a split so near an end that whole units cannot show it.
	sliverCost = 64
	// slantCost favours cuts along the axes, which Doom tests exactly and fastest.
	slantCost = 8
)

const (
	// samples is how many cuts are weighed at a node, if any of them will do.
	samples = 24
	// crowd is the number of pieces from which cuts through the middle are
	// weighed too. They keep the tree shallow where no line divides the rest evenly.
	crowd = 256

	useless = math.MaxInt
)

// choose finds a good cut. There is none if the pieces are convex.
func (b *builder) choose(pieces []piece, box plan.Box) (best knife, found bool) {
	b.choices++
	least := useless
	weigh := func(k knife) {
		if cost := b.cost(&k, pieces, least); cost < least {
			best, least = k, cost
		}
	}
	if len(pieces) >= crowd {
		middle := plan.Vertex{X: (box.Left/2 + box.Right/2) &^ (fixed.One - 1), Y: (box.Bottom/2 + box.Top/2) &^ (fixed.One - 1)}
		weigh(knifeThrough(middle, plan.Vertex{X: middle.X, Y: middle.Y ^ 64*fixed.One}))
		weigh(knifeThrough(middle, plan.Vertex{X: middle.X ^ 64*fixed.One, Y: middle.Y}))
	}
	step := (len(pieces) + samples - 1) / samples
	for first := 0; first < step && (first == 0 || least == useless); first++ {
		for i := first; i < len(pieces); i += step {
			// Both sides of a line make the same cut.
			line := pieces[i].face / 2
			if b.tried[line] == b.choices {
				continue
			}
			b.tried[line] = b.choices
			if pieces[i].face%2 == 0 {
				weigh(b.knives[line])
			} else {
				weigh(b.knives[line].reversed())
			}
		}
	}
	return best, least != useless
}

// cost weighs a cut, and gives up once it cannot come under the limit.
func (b *builder) cost(k *knife, pieces []piece, limit int) int {
	b.testsLeft -= int64(len(pieces))
	var cost, left, right int
	if k.normalX != 0 && k.normalY != 0 {
		cost = slantCost
	}
	for i := range pieces {
		p := &pieces[i]
		from, to := k.distance(p.from), k.distance(p.to)
		if min(from, to) > touching {
			right++
			continue
		}
		if max(from, to) < -touching {
			left++
			continue
		}
		switch k.place(p, from, to) {
		case onRight:
			right++
		case onLeft:
			left++
		case across:
			left, right, cost = left+1, right+1, cost+splitCost
			if min(abs(from), abs(to)) < oneUnit {
				cost += sliverCost
			}
			if cost >= limit {
				return useless
			}
		}
	}
	if left == 0 || right == 0 {
		return useless
	}
	return cost + max(left-right, right-left)
}
