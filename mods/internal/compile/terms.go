package compile

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/landmark/landmark/components"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
)

// plainWords are the words of an expression that stand alone, and thingWords those that tell something of a thing.
func plainWords() map[string]defs.Op {
	return map[string]defs.Op{"time": defs.OpTime, "ok": defs.OpOK, "damage": defs.OpDamage, "self": defs.OpSelf, "other": defs.OpOther}
}

func thingWords() map[string]defs.Op {
	return map[string]defs.Op{
		"target": defs.OpTarget, "owner": defs.OpOwner, "player": defs.OpPlayer,
		"health": defs.OpHealth, "here": defs.OpHere, "distance": defs.OpDistance,
	}
}

func reserved(name string) bool {
	return plainWords()[name] != 0 || thingWords()[name] != 0 || slices.Contains([]string{"true", "false", "flag", "thing"}, name)
}

// named reads a term that starts with a word: rage, owner.rage, flag.power, body.flies, random(1, 6).
func (p *parser) named() *defs.Expr {
	e, word := apply(defs.OpSelf), p.advance()
	switch {
	case word == "true" || word == "false":
		return truth(word == "true")
	case word == "flag":
		p.need(".")
		name := p.quoted()
		if !p.failed {
			p.checkName(p.at, name)
		}
		return &defs.Expr{Op: defs.OpFlag, Flag: name}
	case word == "thing":
		p.need(".")
		name := p.quoted()
		if !p.placedNames[name] && !p.failed {
			p.unknown(p.at, "placed thing", name, keysOf(p.placedNames))
		}
		e = &defs.Expr{Op: defs.OpNamed, Name: p.word(p.at, name)}
	case plainWords()[word] != 0:
		e = apply(plainWords()[word])
	default:
		e = p.about(e, word)
	}
	for p.take(".") {
		e = p.about(e, p.quoted())
	}
	return e
}

// about reads what a word tells of a thing.
func (p *parser) about(thing *defs.Expr, word string) *defs.Expr {
	component := p.Registry.Named(word)
	switch {
	case p.failed:
		return thing
	case p.take("("):
		return p.call(thing, word)
	case p.fieldNames[word]:
		return &defs.Expr{Op: defs.OpField, Args: []*defs.Expr{thing}, Name: p.word(p.at, word)}
	case (component != nil || word == "missile") && p.token == "." && (word == "health" || thingWords()[word] == 0):
		p.advance()
		return p.part(thing, word, p.quoted())
	case thingWords()[word] != 0:
		return apply(thingWords()[word], thing)
	case word == "x" || word == "y" || word == "z":
		return apply(defs.OpX+defs.Op(word[0]-'x'), thing)
	case word == "angle":
		return p.part(thing, "position", word)
	}
	if !p.failed {
		known := slices.Concat(keysOf(p.fieldNames), keysOf(plainWords()), keysOf(thingWords()))
		p.fail(p.at, "no field %q%s", word, cmp.Or(nearest(word, known), "; declare it under fields, or write flag."+word+" for a flag"))
	}
	return p.giveUp()
}

// part reads a field of a component.
func (p *parser) part(thing *defs.Expr, table, name string) *defs.Expr {
	component := p.Registry.Named(table)
	if own, tuned := format.Tunable()[table+"."+name]; tuned {
		p.t.Tuned, component, name = true, p.Registry.Types()[components.TheTuning.ID()], own
	}
	if component == nil {
		return p.complain("of a missile, steps can use only speed and damage")
	}
	return &defs.Expr{Op: defs.OpComponent, Args: []*defs.Expr{thing}, Member: p.member(component, name)}
}

func (p *parser) member(component *ecs.Type, name string) defs.Member {
	member, fields := defs.Member{Component: uint8(component.ID)}, component.Fields
	if component.ID == components.TheBody.ID() {
		fields = slices.Clone(fields)
		for _, key := range defs.FlagKeys() {
			if fields = append(fields, ecs.Field{Name: key.Key}); key.Key == name {
				member.Bit = key.Flag
				return member
			}
		}
	}
	for !p.failed {
		switch field := p.fieldOf(p.at, name, fields); {
		case field == nil:
			p.giveUp()
		case field.Go.Kind() == reflect.Array:
			p.complain("%s is a list, which an expression cannot use", name)
		case field.Fields != nil:
			p.need(".")
			member.Offset, fields, name = member.Offset+field.Offset, field.Fields, p.quoted()
		default:
			member.Offset, member.Go = member.Offset+field.Offset, field.Go
			return member
		}
	}
	return member
}

// call reads a function's arguments, after its opening bracket.
func (p *parser) call(thing *defs.Expr, name string) *defs.Expr {
	defer p.need(")")
	var op defs.Op
	least, most := 2, 2
	switch name {
	case "count":
		return &defs.Expr{Op: defs.OpCount, Kind: defs.KindID(p.lookUp(p.at, "thing", p.quoted()))}
	case "has":
		return p.has(thing, p.quoted())
	case "sees":
		return apply(defs.OpSees, thing, p.binary(0))
	case "distance":
		return apply(defs.OpGap, thing, p.binary(0))
	case "abs":
		op, least, most = defs.OpAbs, 1, 1
	case "random":
		op = defs.OpRandom
	case "min":
		op, most = defs.OpMin, maxExpression
	case "max":
		op, most = defs.OpMax, maxExpression
	default:
		p.unknown(p.at, "function", name, format.Functions())
		return p.giveUp()
	}
	e := apply(op, p.binary(0))
	for p.take(",") {
		e.Args = append(e.Args, p.binary(0))
	}
	if len(e.Args) < least || len(e.Args) > most {
		return p.complain("%s takes %d values, not %d", name, least, len(e.Args))
	}
	return e
}

func (p *parser) has(thing *defs.Expr, name string) *defs.Expr {
	e, ids := apply(defs.OpHas, thing), p.ids
	e.Ammo, e.Item, e.Weapon = defs.AmmoID(ids["ammo"][name]), defs.ItemID(ids["item"][name]), defs.WeaponID(ids["weapon"][name])
	if e.Ammo == 0 && e.Item == 0 && e.Weapon == 0 && !p.failed {
		p.unknown(p.at, "ammunition, item or weapon", name, slices.Concat(keysOf(ids["ammo"]), keysOf(ids["item"]), keysOf(ids["weapon"])))
	}
	return e
}
