package levels

import "github.com/landmark/landmark/mods/defs"

// Cast is the parade of monsters that ends Doom II. Each walks and attacks until a key kills it.
type Cast struct {
	// Member is a place in defs.Roles.Cast, and State the frame that it shows.
	Member int32        `save:"member"`
	State  defs.StateID `save:"state,name"`
	tics   int32        `save:"tics"`
	// frames counts those shown since it last started to walk.
	frames    int32 `save:"frames"`
	attacking bool  `save:"attacking"`
	// melee tells which attack is the latest. It takes them in turn.
	melee bool `save:"melee"`
	dying bool `save:"dying"`
}

const (
	castWalkFrames = 12
	castMostFrames = 24
	// castLingers is how long a frame that would last for ever is shown.
	castLingers = 15
)

func (g *Game) castMember() (*defs.CastMember, *defs.Kind) {
	tables := g.content.Tables
	member := &tables.Roles.Cast[g.progress.Finale.Cast.Member]
	return member, &tables.Kinds[member.Type]
}

func (g *Game) callCast(member int32) {
	c := &g.progress.Finale.Cast
	*c = Cast{Member: member % int32(len(g.content.Tables.Roles.Cast)), melee: true}
	_, kind := g.castMember()
	g.showCast(kind.States.See)
	g.sound(kind.Sounds.See)
}

func (g *Game) showCast(state defs.StateID) {
	c := &g.progress.Finale.Cast
	if c.State, c.tics = state, g.content.Tables.States[state].Tics; c.tics < 0 {
		c.tics = castLingers
	}
}

// tickCast is F_CastTicker.
func (g *Game) tickCast(pressed bool) {
	c := &g.progress.Finale.Cast
	member, kind := g.castMember()
	if pressed && !c.dying {
		c.dying, c.attacking = true, false
		g.showCast(kind.States.Death)
		g.sound(kind.Sounds.Death)
		return
	}
	if c.tics--; c.tics > 0 {
		return
	}
	state := &g.content.Tables.States[c.State]
	c.frames++
	switch {
	case state.Tics < 0 || state.Next == 0:
		g.callCast(c.Member + 1)
	case c.dying:
		g.showCast(state.Next)
	case c.attacking && (c.frames == castMostFrames || state.Next == kind.States.See || state.Next == kind.States.Spawn):
		c.attacking, c.frames = false, 0
		g.showCast(kind.States.See)
	case c.frames == castWalkFrames:
		g.attackCast(member, kind)
	default:
		g.showCast(state.Next)
	}
}

func (g *Game) attackCast(member *defs.CastMember, kind *defs.Kind) {
	c := &g.progress.Finale.Cast
	c.attacking, c.melee = true, kind.States.Missile == 0 || kind.States.Melee != 0 && !c.melee
	switch {
	case !c.melee:
		g.showCast(kind.States.Missile)
		g.sound(member.Missile)
	case kind.States.Melee != 0:
		g.showCast(kind.States.Melee)
		g.sound(member.Melee)
	default:
		c.attacking, c.frames = false, 0
		g.showCast(kind.States.See)
	}
}
