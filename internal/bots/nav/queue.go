package nav

// queue is a binary heap of nodes, cheapest first. It is the hot spot of a search, where container/heap would allocate.
type queue []queued

type queued struct {
	cost float64
	node *Node
}

func (q *queue) push(item queued) {
	h := append(*q, item)
	for i := len(h) - 1; i > 0 && h[i].cost < h[(i-1)/2].cost; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	*q = h
}

func (q *queue) pop() queued {
	h := *q
	first := h[0]
	h[0], h = h[len(h)-1], h[:len(h)-1]
	for i, child := 0, 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1].cost < h[child].cost {
			child++
		}
		if h[i].cost <= h[child].cost {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*q = h
	return first
}
