package mods

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ordering puts each mod after those that it requires, and otherwise keeps the order given.
type ordering struct {
	options Options
	// known holds the sources that were asked for, and those that they have brought in.
	known []*opened
	// waiting is the chain of mods whose requirements are being placed.
	waiting  []*opened
	placed   []*opened
	problems []error
}

func (o Options) inOrder(given []*opened) ([]*opened, error) {
	order := ordering{options: o}
	for _, s := range given {
		order.admit(s)
	}
	for _, s := range slices.Clone(order.known) {
		order.place(s)
	}
	return order.placed, errors.Join(order.problems...)
}

// admit takes a mod once, however often it is named.
func (o *ordering) admit(s *opened) {
	if twin := o.named(s.Manifest.Name); twin != nil && s.kind != MemorySource {
		if twin.Hash() != s.Hash() {
			o.problems = append(o.problems, fmt.Errorf("%s and %s are both the mod %q; load one of them, or rename one", twin.where(), s.where(), s.Name))
		}
		return
	}
	o.known = append(o.known, s)
}

func (s *opened) where() string {
	if s.Path == "" {
		return "a built-in mod"
	}
	return s.Path
}

func (o *ordering) named(name string) *opened {
	for _, s := range o.known {
		if name != "" && s.Name == name {
			return s
		}
	}
	return nil
}

func (o *ordering) place(s *opened) {
	if slices.Contains(o.placed, s) {
		return
	}
	o.waiting = append(o.waiting, s)
	for _, name := range s.Manifest.Requires {
		required, err := o.require(name)
		if err != nil {
			o.problems = append(o.problems, fmt.Errorf("%s: mod.requires: %w", s.Manifest.RequiresAt, err))
			continue
		}
		o.place(required)
	}
	o.waiting = o.waiting[:len(o.waiting)-1]
	o.placed = append(o.placed, s)
}

func (o *ordering) require(name string) (*opened, error) {
	required := o.named(name)
	if required == nil {
		s, err := o.options.openNamedMod(name)
		if err != nil {
			return nil, err
		}
		// Its folder may be called one thing, and the mod another.
		if required = o.named(s.Name); required == nil {
			required = &opened{s, ModSource}
			o.known = append(o.known, required)
		}
	}
	if start := slices.Index(o.waiting, required); start >= 0 {
		var circle []string
		for _, s := range o.waiting[start:] {
			circle = append(circle, s.Name)
		}
		return nil, fmt.Errorf("mods require one another in a cycle: %s -> %s", strings.Join(circle, " -> "), required.Name)
	}
	return required, nil
}
