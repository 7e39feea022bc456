// Package rows names the rows of the content's tables, which is how saves and dumps know them.
package rows

import "github.com/landmark/landmark/mods/defs"

// Names holds the names in each table that an ID can stand for, by the table's own name.
func Names(t *defs.Tables) map[string][]string {
	return map[string][]string{
		defs.KindID(0).Table():    each(t.Kinds, func(row *defs.Kind) string { return row.Name }),
		defs.StateID(0).Table():   each(t.States, func(row *defs.State) string { return row.Name }),
		defs.WeaponID(0).Table():  each(t.Weapons, func(row *defs.Weapon) string { return row.Name }),
		defs.AmmoID(0).Table():    each(t.Ammo, func(row *defs.Ammo) string { return row.Name }),
		defs.ItemID(0).Table():    each(t.Items, func(row *defs.Item) string { return row.Name }),
		defs.LockID(0).Table():    each(t.Locks, func(row *defs.Lock) string { return row.Name }),
		defs.SoundID(0).Table():   each(t.Sounds, func(row *defs.Sound) string { return row.Name }),
		defs.TextureID(0).Table(): each(t.Textures, func(row *defs.Texture) string { return row.Name }),
		defs.ScriptID(0).Table():  each(t.Scripts, func(row *defs.Script) string { return row.Name }),
		defs.MapID(0).Table():     each(t.Maps, func(row *defs.Map) string { return row.Name }),
		defs.SpriteID(0).Table():  t.Sprites,
		defs.FlatID(0).Table():    t.Flats,
		defs.NameID(0).Table():    t.Names,
	}
}

func each[Row any](table []Row, name func(*Row) string) []string {
	names := make([]string, len(table))
	for i := range table {
		names[i] = name(&table[i])
	}
	return names
}
