package ecs_test

import (
	"strings"
	"testing"

	"github.com/landmark/landmark/ecs"
)

func register[T any](name string) error {
	registry := new(ecs.Registry)
	if _, err := ecs.Register[link](registry, "link"); err != nil {
		return err
	}
	_, err := ecs.Register[T](registry, name)
	return err
}

func TestRegistryRefusesWhatCouldNotBeSaved(t *testing.T) {
	type untagged struct{ Speed int32 }
	for words, err := range map[string]error{
		`field Speed: it needs a tag such as save:"speed"`: register[untagged]("c"),
		"field Inner: field Speed": register[struct {
			Inner [2]untagged `save:"inner"`
		}]("c"),
		"*int32 is not plain data": register[struct {
			P *int32 `save:"-"`
		}]("c"),
		"float64 is not plain data": register[struct {
			F float64 `save:"f"`
		}]("c"),
		"int is not plain data": register[struct {
			N int `save:"n"`
		}]("c"),
		`a Ref needs the policy "ref"`: register[struct {
			R ecs.Ref `save:"r"`
		}]("c"),
		`no policy "hieght"`: register[struct {
			Z int32 `save:"z,hieght"`
		}]("c"),
		`"position" does not suit`: register[struct {
			X int32 `save:"x,position"`
		}]("c"),
		`the name "a" is taken`: register[struct {
			A int8 `save:"a"`
			B int8 `save:"a"`
		}]("c"),
		"is not a struct":           register[int32]("c"),
		"lower-case letters":        register[struct{}]("Loud"),
		"component link: that name": register[struct{}]("link"),
		"registered already":        register[link]("other"),
	} {
		if err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got the error %v, want %q", err, words)
		}
	}
}
