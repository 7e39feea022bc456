package mods_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/landmark/landmark/mods"
)

func TestAModNamesItsGame(t *testing.T) {
	mod := func(iwad, more string) []string {
		return []string{folder(t, files{"mod.toml": fmt.Appendf(nil, "[mod]\nname = \"tower\"\niwad = %q\n%s", iwad, more)})}
	}
	open := func(iwad string, named []string) (*mods.Content, error) {
		options := complete(mods.Options{Mods: named})
		options.IWAD = iwad
		return mods.Load(options)
	}
	content, err := open("", mod("freedoom1", ""))
	must(t, err)
	if game := content.Sources()[0].Name; game != "freedoom1.wad" || len(content.Warnings()) > 0 {
		t.Errorf("the game is %s, with the warnings %q", game, content.Warnings())
	}

	content, err = open("freedoom2.wad", mod("freedoom1.wad", ""))
	must(t, err)
	wantLine(t, content.Warnings(), `tower is made for "freedoom1.wad", not freedoom2.wad`)

	_, err = open("freedoom2.wad", mod("freedoom1.wad", `start = "E1M1"`))
	if err == nil || !strings.HasPrefix(err.Error(), `tower is made for "freedoom1.wad", not freedoom2.wad`) {
		t.Errorf("the error does not begin with its likely cause: %v", err)
	}

	_, err = open("", mod(content.Sources()[0].Path, ""))
	wantError(t, err, "which was not found")
}
