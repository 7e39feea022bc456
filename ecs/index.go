package ecs

// An index finds an entity by its identity in two loads. Identities are
// given out in order, so the live ones crowd into few blocks.
type index struct {
	blocks []*block
	spare  []*block
}

const blockSize = 512

type block struct {
	entities [blockSize]*Entity
	count    int
}

func (x *index) get(ref Ref) *Entity {
	if n := int(ref / blockSize); n < len(x.blocks) && x.blocks[n] != nil {
		return x.blocks[n].entities[ref%blockSize]
	}
	return nil
}

func (x *index) put(e *Entity) {
	n := int(e.ref / blockSize)
	if n >= len(x.blocks) {
		x.blocks = append(x.blocks, make([]*block, n+1-len(x.blocks))...)
	}
	if x.blocks[n] == nil {
		if last := len(x.spare) - 1; last >= 0 {
			x.blocks[n], x.spare = x.spare[last], x.spare[:last]
		} else {
			x.blocks[n] = new(block)
		}
	}
	x.blocks[n].entities[e.ref%blockSize] = e
	x.blocks[n].count++
}

func (x *index) drop(ref Ref) {
	b := x.blocks[ref/blockSize]
	b.entities[ref%blockSize] = nil
	if b.count--; b.count == 0 {
		x.blocks[ref/blockSize], x.spare = nil, append(x.spare, b)
	}
}
