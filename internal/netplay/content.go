package netplay

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/landmark/landmark/internal/netplay/wire"
	"github.com/landmark/landmark/mods"
	"github.com/landmark/landmark/saves"
)

// OtherContentError is a refusal that loading the host's content would mend.
type OtherContentError struct {
	error
	// Content is the host's, as a save would name it, but with no folders.
	Content []saves.Content
}

// otherContent adds the host's content to a refusal, if all of it has plain names: a host never picks a path.
func otherContent(refusal error, sources []wire.Source) error {
	const mostSources, longestFileName = 256, 255
	if len(sources) == 0 || len(sources) > mostSources {
		return refusal
	}
	other := &OtherContentError{error: refusal}
	for _, s := range sources {
		if s.Name != wire.Plain(s.Name, longestFileName) || !filepath.IsLocal(s.Name) || s.Name == "." || strings.ContainsAny(s.Name, `/\`) {
			return refusal
		}
		named := saves.Content{Role: s.Kind, Name: s.Name, Path: s.Name, Hash: s.Hash}
		if s.Kind == string(mods.ModSource) {
			named.Path = "" // A mod is found by its own name.
		}
		other.Content = append(other.Content, named)
	}
	return other
}

func sourcesOf(content *mods.Content) (list []wire.Source) {
	for _, source := range content.Sources() {
		list = append(list, wire.Source{Kind: string(source.Kind), Name: source.Name, Hash: source.Hash})
	}
	return list
}

// difference names how a guest's content differs from the host's. Files are the same if their hashes are, whatever their names.
func difference(host, guest []wire.Source) string {
	sameHash := func(a, b wire.Source) bool { return a.Hash == b.Hash }
	sameName := func(a, b wire.Source) bool { return strings.EqualFold(a.Name, b.Name) }
	has := func(list []wire.Source, s wire.Source, same func(a, b wire.Source) bool) bool {
		return slices.ContainsFunc(list, func(other wire.Source) bool { return same(s, other) })
	}
	if slices.EqualFunc(host, guest, sameHash) {
		return ""
	}
	var faults, order []string
	for _, s := range host {
		switch order = append(order, s.Name); {
		case has(guest, s, sameHash):
		case has(guest, s, sameName):
			faults = append(faults, "your "+s.Name+" differs from the host's")
		default:
			faults = append(faults, "you lack "+s.Name)
		}
	}
	for _, s := range guest {
		if !has(host, s, sameHash) && !has(host, s, sameName) {
			faults = append(faults, "the host does not have "+s.Name)
		}
	}
	if faults == nil {
		return "the host loads its content in this order: " + strings.Join(order, ", ")
	}
	return strings.Join(faults, "; ")
}
