package compile

import (
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/internal/tree"
)

// maxGenerations is how long a chain of inheritance may be.
const maxGenerations = 64

// lineage calls define for every table of a section, parents first, with all that it inherits laid under it.
func (c *compiler) lineage(section string, define func(id int, own, whole *tree.Node)) {
	c.descend(section, func(own, whole *tree.Node) {
		c.defineStates(section, own, whole)
		define(c.ids[section][own.Key], own, whole)
		c.owner = nil
	})
}

// inherit puts in place of each table of a section that table with all that it inherits.
func (c *compiler) inherit(section string) {
	tables := c.root.Get(section)
	if !slices.ContainsFunc(tables.Entries(), func(n *tree.Node) bool { return n.Get("inherits") != nil }) {
		return
	}
	c.descend(section, func(own, whole *tree.Node) {
		if parent := own.Get("inherits"); section == "sound" && parent != nil && whole.Get("lump") == nil {
			lump := *parent
			lump.Key = "lump"
			c.wholes["sound."+own.Key] = tree.Merge(&tree.Node{Items: []*tree.Node{&lump}}, whole)
		}
	})
	filled := *tables
	filled.Items = slices.Clone(tables.Items)
	for i, n := range filled.Items {
		if whole := c.wholes[section+"."+n.Key]; whole != nil {
			filled.Items[i] = whole.Without("inherits")
		}
	}
	c.root = tree.Merge(c.root.Without(section), &tree.Node{Items: []*tree.Node{&filled}})
}

// descend calls found for every table of a section, parents first, with all that it inherits laid under it.
func (c *compiler) descend(section string, found func(own, whole *tree.Node)) {
	tables := c.root.Get(section)
	defined := func(n *tree.Node) bool {
		return n != nil && n.Kind == tree.Table && (c.ids[section] == nil || c.ids[section][n.Key] != 0)
	}
	var visit func(n *tree.Node, heirs []string) *tree.Node
	visit = func(n *tree.Node, heirs []string) *tree.Node {
		path := section + "." + n.Key
		if whole := c.wholes[path]; whole != nil {
			return whole
		}
		whole := n
		if parent := n.Get("inherits"); parent != nil && c.expect(parent, tree.String) {
			heirs = append(heirs, n.Key)
			switch from := tables.Get(parent.Text); {
			case !defined(from):
				c.failIn(n, parent, "no %s %q to inherit from%s", section, parent.Text, suggest(parent.Text, keyNames(tables.Without(n.Key))))
			case slices.Contains(heirs, from.Key):
				c.failIn(n, parent, "it inherits from itself, in a cycle: %s, %s", strings.Join(heirs, ", "), from.Key)
			case len(heirs) > maxGenerations:
				c.failIn(n, parent, "inheritance may go only %d deep", maxGenerations)
			default:
				whole = tree.Merge(visit(from, heirs).Without("editor_number", "dehacked", "replaces", "number"), n)
			}
		}
		c.wholes[path] = whole
		found(n, whole)
		return c.wholes[path]
	}
	for _, n := range tables.Entries() {
		if defined(n) {
			visit(n, nil)
		} else if c.ids[section][n.Key] != 0 {
			c.expect(n, tree.Table)
		}
	}
}
