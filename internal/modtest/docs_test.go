package modtest_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

// listings are a page's blocks of one language.
func listings(page, language string) (blocks []string) {
	text := string(must(os.ReadFile("../../docs/" + page)))
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// TestTheTutorial follows it in one running game, saving the file after each listing.
func TestTheTutorial(t *testing.T) {
	t.Parallel()
	steps := listings("tutorial.md", "toml")
	g, edit := editing(t, "")
	save := func(count int) { t.Helper(); is(t, "saving", edit(strings.Join(steps[:count], "\n")), nil) }
	g.run("god; spawn zombieman 700 700 180")

	save(1)
	is(t, "the zombie has become one", g.health("frost_imp"), 120)
	is(t, "the console", g.Run(strings.Split(listings("tutorial.md", "console")[0], "\n")[0]), nil)

	save(2)
	g.until("it throws ice", 500, func() bool { return g.count("ice_ball") > 0 })

	save(4)
	for range 3 {
		g.hurt("frost_imp", 10)
	}
	is(t, "told of its rage", g.run("wait 1").said("The frost imp is furious"), 1)
	g.until("a frenzy", 500, func() bool { return g.count("ice_ball") >= 5 })
	g.hurt("frost_imp", 100)
	is(t, "its gift", g.count("health_bonus"), 3)

	wrong := strings.Replace(strings.Join(steps, "\n"), `inherits = "imp"`, `inherits = "impp"`, 1)
	_, message, _ := strings.Cut(strings.TrimSpace(listings("tutorial.md", "text")[0]), "frost/")
	if err := edit(wrong); err == nil || !strings.Contains(err.Error(), message) {
		t.Errorf("want %s, got %v", message, err)
	}
}

func TestEveryListingOfTheModdingPageLoads(t *testing.T) {
	t.Parallel()
	blocks := listings("modding.md", "toml")
	between(t, "listings", len(blocks), 8, 99)
	files := fstest.MapFS{}
	for i, block := range blocks {
		files[fmt.Sprintf("listing%02d.toml", i+1)] = &fstest.MapFile{Data: []byte(block)}
	}
	is(t, "loading", load(files), nil)
}
