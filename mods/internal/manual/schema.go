package manual

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/landmark/landmark/bsp/fixed"
	"github.com/landmark/landmark/ecs"
	"github.com/landmark/landmark/mods/defs"
	"github.com/landmark/landmark/mods/internal/format"
)

// A schema is as much of JSON Schema's draft 7 as the format needs.
type schema struct {
	Version     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Const       *bool              `json:"const,omitempty"`
	Default     json.RawMessage    `json:"default,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Names       *schema            `json:"propertyNames,omitempty"`
	// Others is a *schema, or false.
	Others      any                `json:"additionalProperties,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	AllOf       []*schema          `json:"allOf,omitempty"`
	If          *schema            `json:"if,omitempty"`
	Then        *schema            `json:"then,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

func typed(types ...string) *schema      { return &schema{Type: types} }
func ref(name string) *schema            { return &schema{Ref: "#/definitions/" + name} }
func anyOf(choices ...*schema) *schema   { return &schema{AnyOf: choices} }
func listOf(item *schema) *schema        { return &schema{Type: []string{"array"}, Items: item} }
func tableOf(value *schema) *schema      { return &schema{Type: []string{"object"}, Others: value} }
func orFalse(choices ...*schema) *schema { return anyOf(append(choices, &schema{Const: new(bool)})...) }

// offering takes any text, and has an editor offer some.
func offering(words []string) *schema { return anyOf(&schema{Enum: words}, typed("string")) }

// Schema is the JSON Schema of a mod's TOML file.
func (m *Manual) Schema() ([]byte, error) {
	root := m.object(nil)
	root.Version, root.Title = "http://json-schema.org/draft-07/schema#", "Landmark mod"
	root.Definitions = map[string]*schema{
		"frame": m.step(stepKeys[format.Frame](), "frame"), "step": m.step(stepKeys[format.Pause](), "step"), "arguments": m.arguments(),
		"number": anyOf(typed("number", "string", "boolean"), &schema{Type: []string{"array"}, Items: typed("number", "string"), MinItems: 2, MaxItems: 3}),
	}
	for _, s := range m.sections() {
		table := m.object(s.keys)
		switch s.name {
		case "text":
			table = tableOf(typed("string"))
		case "action":
			table.Others = nil
		case "thing":
			for _, t := range m.extensions() {
				table.Properties[t.Name] = anyOf(m.fields(t.Fields), typed("boolean"))
			}
		case "line_special", "sector_special", "episode", "animation", "switch", "cheat":
			table = orFalse(table)
		}
		if names := m.names(s.name); s.named && len(names) > 0 {
			root.Definitions[s.name+"_name"] = offering(names)
			if table.Properties["inherits"] != nil {
				table.Properties["inherits"].AnyOf = offering(names).AnyOf
			}
		}
		if s.named {
			if table = tableOf(table); s.name != "map" {
				table.Names = &schema{Pattern: "^[a-z_][a-z0-9_]*$"}
			}
		}
		table.Description, root.Properties[s.name] = s.doc, table
	}
	return json.MarshalIndent(root, "", " ")
}

func (m *Manual) object(keys []format.Key) *schema {
	s := &schema{Type: []string{"object"}, Properties: map[string]*schema{}, Others: false}
	for _, key := range keys {
		value := m.value(key.Type)
		if value.Ref != "" {
			// Draft 7 ignores what stands beside a reference.
			value = &schema{AllOf: []*schema{value}}
		}
		if value.Description = key.Doc; json.Valid([]byte(key.Default)) {
			value.Default = json.RawMessage(key.Default)
		}
		if s.Properties[key.Name] = value; format.HasSingular(key.Name) && s.Properties[key.Name[:len(key.Name)-1]] == nil {
			s.Properties[key.Name[:len(key.Name)-1]] = value
		}
	}
	return s
}

// fields describes an extension's component.
func (m *Manual) fields(fields []ecs.Field) *schema {
	s := m.object(nil)
	for _, field := range fields {
		switch {
		case field.Go.Kind() != reflect.Struct:
			s.Properties[field.Name] = m.value(field.Go)
		case field.Fields != nil:
			s.Properties[field.Name] = m.fields(field.Fields)
		default:
			s.Properties[field.Name] = m.value(reflect.TypeFor[[3]fixed.Unit]())
		}
	}
	return s
}

// step describes one sort of step. It knows every action's arguments by name, and leaves the rest to the definition of arguments.
func (m *Manual) step(own []format.Key, self string) *schema {
	s := m.object(own)
	s.Properties["then"].AnyOf, s.Properties["else"].AnyOf = listOfSteps(self), listOfSteps(self)
	var verbs []string
	for _, action := range m.Actions {
		verbs = append(verbs, m.verbs(action)...)
		for name := range m.object(format.Keys(action.Args)).Properties {
			s.Properties[name] = &schema{}
		}
	}
	s.Properties["do"].AnyOf, s.AllOf = offering(verbs).AnyOf, []*schema{ref("arguments")}
	return s
}

func listOfSteps(sort string) []*schema { return orFalse(listOf(ref(sort))).AnyOf }

func (m *Manual) verbs(action defs.Action) []string {
	verbs := []string{action.Name}
	for _, preset := range m.presetsOf(action.Name) {
		verbs = append(verbs, preset.Key)
	}
	return verbs
}

func (m *Manual) arguments() *schema {
	all, own := &schema{}, m.object(append(stepKeys[format.Frame](), stepKeys[format.Pause]()...)).Properties
	for _, action := range m.Actions {
		args := m.object(format.Keys(action.Args)).Properties
		allowed := slices.Concat(slices.Sorted(maps.Keys(own)), slices.Sorted(maps.Keys(args)))
		args["do"] = &schema{Description: action.Doc}
		all.AllOf = append(all.AllOf, &schema{
			If:   &schema{Properties: map[string]*schema{"do": {Enum: m.verbs(action)}}, Required: []string{"do"}},
			Then: &schema{Properties: args, Names: &schema{Enum: allowed}},
		})
	}
	return all
}

// value describes what the loader takes for a Go type.
func (m *Manual) value(t reflect.Type) *schema {
	switch v := zero(t).(type) {
	case *defs.Number, **defs.Expr:
		return ref("number")
	case *defs.Place, *defs.StateID:
		return typed("string")
	case *defs.ScriptID:
		return anyOf(listOfSteps("step")...)
	case *stateLists:
		return orFalse(tableOf(anyOf(listOfSteps("frame")...)))
	case *fieldList:
		return orFalse(tableOf(anyOf(typed("number", "boolean", "string"), m.object(keysOf[format.Field]()))))
	case *defs.Who:
		who := offering(append([]string{"monster", "others"}, m.names("thing")...))
		return anyOf(typed("string"), listOf(who))
	case *defs.Carry:
		return anyOf(m.object(format.Keys(t)), &schema{Enum: []string{"none"}})
	case *fixed.Unit, *fixed.Angle:
		return typed("number")
	case defs.Choice:
		return &schema{Enum: v.Choices()}
	case ecs.Named:
		if v.Table() != "map" && m.names(v.Table()) != nil {
			return orFalse(ref(v.Table() + "_name"))
		}
		return orFalse(typed("string"))
	}
	switch t.Kind() {
	case reflect.Bool:
		return typed("boolean")
	case reflect.String:
		return orFalse(typed("string"))
	case reflect.Struct:
		return orFalse(m.object(tableKeys(t)))
	case reflect.Map:
		return tableOf(m.value(t.Elem()))
	case reflect.Array:
		return &schema{Type: []string{"array"}, Items: m.value(t.Elem()), MinItems: t.Len(), MaxItems: t.Len()}
	case reflect.Slice:
		if format.IsNamedTables(t) {
			return orFalse(tableOf(m.value(t.Elem())))
		}
		return orFalse(listOf(m.value(t.Elem())), m.value(t.Elem()))
	}
	return typed("integer")
}
