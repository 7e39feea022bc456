package compile

import (
	"reflect"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/defs"
)

// patched runs a patch, and then puts back what mods say of texts, maps and campaigns.
// A mod is written over the WADs that it loads with, and so over their patches and UMAPINFO.
func (c *compiler) patched(patch func() error) error {
	t := c.t
	maps, episodes := slices.Clone(t.Maps), slices.Clone(t.Episodes)
	if err := patch(); err != nil {
		return err
	}
	for _, text := range c.root.Get("text").Entries() {
		if !text.InBase() {
			t.Texts[text.Key] = text.Text
		}
	}
	for _, n := range c.root.Get("map").Entries() {
		for _, item := range n.Items {
			if id := c.ids["map"][n.Key]; id != 0 && !item.InBase() {
				copyKey(item.Key, &t.Maps[id], &maps[id])
			}
		}
	}
	for _, episode := range slices.Backward(episodes) {
		if c.base.Get("episode").Get(episode.Name) == nil && !slices.Contains(t.Episodes, episode) {
			t.Episodes = slices.Insert(t.Episodes, 0, episode)
		}
	}
	return nil
}

func copyKey(key string, to, from *defs.Map) {
	name := strings.ReplaceAll(key, "_", "")
	if field, has := reflect.TypeFor[defs.Map]().FieldByNameFunc(func(field string) bool { return strings.EqualFold(field, name) }); has {
		reflect.ValueOf(to).Elem().FieldByIndex(field.Index).Set(reflect.ValueOf(from).Elem().FieldByIndex(field.Index))
	}
}
