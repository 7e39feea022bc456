package mods

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/landmark/landmark/mods/internal/locate"
	"github.com/landmark/landmark/mods/internal/source"
	"github.com/landmark/landmark/mods/internal/survey"
)

// opened is a source, and how it was asked for.
type opened struct {
	*source.Source
	kind SourceKind
}

// openAll returns the sources in load order, the IWAD first.
func (o Options) openAll() ([]*opened, error) {
	var sources []*opened
	var problems []error
	add := func(kind SourceKind, s *source.Source, err error) {
		if err != nil {
			problems = append(problems, err)
			return
		}
		sources = append(sources, &opened{s, kind})
	}
	for _, name := range o.Files {
		s, err := openFile(name, ".wad", source.Open)
		add(FileSource, s, err)
	}
	for _, name := range o.Mods {
		s, err := o.openMod(name)
		add(ModSource, s, err)
	}
	for _, files := range o.InMemory {
		s, err := source.OpenFS("mod", files)
		add(MemorySource, s, err)
	}
	for _, name := range o.Patches {
		s, err := openFile(name, ".deh", source.OpenPatch)
		add(PatchSource, s, err)
	}
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	sources, err := o.inOrder(sources)
	if err != nil {
		return nil, err
	}
	return o.withIWAD(sources)
}

func openFile(name, extension string, open func(string) (*source.Source, error)) (*source.Source, error) {
	path, found := locate.File(name, extension)
	if !found {
		return nil, fmt.Errorf("%s: no such file", name)
	}
	return open(path)
}

// withIWAD puts the IWAD before the other sources.
func (o Options) withIWAD(sources []*opened) ([]*opened, error) {
	const advice = "install Freedoom, or give -iwad a path, or set DOOMWADDIR"
	var path string
	var found bool
	if o.IWAD != "" {
		if path, found = locate.File(o.IWAD, ".wad"); !found {
			return nil, fmt.Errorf("%s: no such IWAD; %s", o.IWAD, advice)
		}
	} else if i := slices.IndexFunc(sources, isGame); i >= 0 {
		game := &opened{sources[i].Source, IWADSource}
		return slices.Insert(slices.Delete(sources, i, i+1), 0, game), nil
	} else if mod := madeFor(sources); mod != nil {
		var err error
		if path, err = mod.findGame(); err != nil {
			return nil, err
		}
	} else if path, found = suitableIWAD(sources); !found {
		return nil, errors.New("found no IWAD to play; " + advice)
	}
	iwad, err := source.OpenWAD(path)
	if err != nil {
		return nil, err
	}
	return slices.Insert(sources, 0, &opened{iwad, IWADSource}), nil
}

func isGame(s *opened) bool {
	return s.kind == FileSource && strings.HasSuffix(strings.ToLower(s.Path), ".wad") && len(s.Files) == 1 && survey.IsGame(s.Files[0])
}

// suitableIWAD picks an installed game whose maps are named as the added ones are.
func suitableIWAD(sources []*opened) (path string, found bool) {
	games := locate.Games()
	if len(games) == 0 {
		return "", false
	}
	var episodes, numbered bool
	for _, s := range sources {
		for _, file := range s.Files {
			episodes = episodes || survey.HasEpisodes(file)
			numbered = numbered || survey.HasNumberedMaps(file)
		}
	}
	// Mods lean on Doom II's monsters and textures unless their maps say otherwise.
	wantEpisodes := episodes && !numbered
	if i := slices.IndexFunc(games, func(g locate.Game) bool { return g.Episodes == wantEpisodes }); i >= 0 && len(sources) > 0 {
		return games[i].Path, true
	}
	return games[0].Path, true
}
