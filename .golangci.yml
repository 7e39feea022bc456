version: "2"

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - funlen
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - makezero
    - mirror
    - modernize
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # These keep their first error for Flush, or cannot fail.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
        - (*github.com/zeebo/xxh3.Hasher).Write
        - (*github.com/zeebo/xxh3.Hasher).WriteString
    forbidigo:
      forbid:
        - pattern: ^(fmt\.Print(|f|ln)|print|println)$
          msg: write to a writer that was handed in
    funlen:
      lines: 80
      statements: 60
    gocognit:
      min-complexity: 40
    modernize:
      disable: [reflecttypeassert, slicesbackward, stditerators]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: dot-imports
        - name: error-naming
        - name: error-return
        - name: exported
          arguments: [disable-stuttering-check]
        - name: file-length-limit
          arguments: [{ max: 450 }]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-declaration
    # The arrows of docs/architecture.md. A rule in "lax" mode refuses what it denies, less what it allows.
    depguard:
      rules:
        ecs:
          list-mode: lax
          files: ["${config-path}/ecs/**", "!$test"]
          allow:
            - github.com/landmark/landmark/ecs
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        bsp:
          list-mode: lax
          files: ["${config-path}/bsp/**", "!$test"]
          allow:
            - github.com/landmark/landmark/bsp
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        fixed:
          list-mode: lax
          files: ["${config-path}/bsp/fixed/**", "!$test"]
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        defs:
          list-mode: lax
          files: ["${config-path}/mods/defs/**", "!$test"]
          allow:
            - github.com/landmark/landmark/bsp/fixed
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        components:
          list-mode: lax
          files: ["${config-path}/components/**", "!$test"]
          allow:
            - github.com/landmark/landmark/bsp/fixed
            - github.com/landmark/landmark/ecs
            - github.com/landmark/landmark/mods/defs
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        saves:
          list-mode: lax
          files: ["${config-path}/saves/**", "!$test"]
          allow:
            - github.com/landmark/landmark/bsp/fixed
            - github.com/landmark/landmark/ecs
            - github.com/landmark/landmark/saves
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        mods:
          list-mode: lax
          files: ["${config-path}/mods/**", "!$test"]
          allow:
            - github.com/landmark/landmark/bsp
            - github.com/landmark/landmark/components
            - github.com/landmark/landmark/ecs
            - github.com/landmark/landmark/mods
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        render:
          list-mode: lax
          files: ["${config-path}/render/**", "!$test"]
          allow:
            - github.com/landmark/landmark/bsp
            - github.com/landmark/landmark/components
            - github.com/landmark/landmark/ecs
            - github.com/landmark/landmark/mods
            - github.com/landmark/landmark/render
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        systems:
          list-mode: lax
          files: ["${config-path}/systems/**", "!$test"]
          allow:
            - github.com/landmark/landmark/bsp
            - github.com/landmark/landmark/components
            - github.com/landmark/landmark/ecs
            - github.com/landmark/landmark/mods/defs
            - github.com/landmark/landmark/systems
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        levels:
          list-mode: lax
          files: ["${config-path}/levels/**", "!$test"]
          allow:
            - github.com/landmark/landmark/bsp
            - github.com/landmark/landmark/components
            - github.com/landmark/landmark/ecs
            - github.com/landmark/landmark/levels
            - github.com/landmark/landmark/mods
            - github.com/landmark/landmark/saves
            - github.com/landmark/landmark/systems
          deny:
            - { pkg: "github.com/landmark/landmark", desc: "against the arrows" }
        internal:
          list-mode: lax
          files: ["${config-path}/internal/**", "!$test"]
          deny:
            - { pkg: "github.com/landmark/landmark$", desc: "the root stands above internal" }
        command:
          list-mode: lax
          files: ["${config-path}/cmd/**", "!$test"]
          deny:
            - { pkg: "github.com/landmark/landmark/", desc: "the command only calls the root" }
        sdl:
          list-mode: lax
          files: ["$all", "!${config-path}/internal/window/**"]
          deny:
            - { pkg: "github.com/veandco/go-sdl2", desc: "only internal/window knows SDL" }
        window:
          list-mode: lax
          files: ["$all", "!${config-path}/window_cgo.go", "!${config-path}/internal/window/**"]
          deny:
            - { pkg: "github.com/landmark/landmark/internal/window", desc: "only the root opens the window, under the cgo tag" }
        simulation:
          list-mode: lax
          files: ["${config-path}/systems/**", "${config-path}/levels/**", "${config-path}/components/**", "${config-path}/ecs/**", "!$test"]
          deny:
            - { pkg: "math/rand", desc: "the simulation is deterministic" }
            - { pkg: "crypto/rand", desc: "the simulation is deterministic" }
            - { pkg: "time$", desc: "the simulation is deterministic" }
        # The rows inside systems, from the top. Each imports only those below it.
        row-players:
          list-mode: lax
          files: ["${config-path}/systems/internal/players/**", "${config-path}/systems/internal/weapons/**", "${config-path}/systems/internal/monsters/**", "${config-path}/systems/internal/scripts/**", "!$test"]
          deny:
            - { pkg: "github.com/landmark/landmark/systems/internal/players", desc: "not in a lower row" }
            - { pkg: "github.com/landmark/landmark/systems/internal/weapons", desc: "not in a lower row" }
            - { pkg: "github.com/landmark/landmark/systems/internal/monsters", desc: "not in a lower row" }
            - { pkg: "github.com/landmark/landmark/systems/internal/scripts", desc: "not in a lower row" }
        row-attack:
          list-mode: lax
          files: ["${config-path}/systems/internal/attack/**", "${config-path}/systems/internal/motion/**", "!$test"]
          deny:
            - { pkg: "github.com/landmark/landmark/systems/internal/players", desc: "not in a lower row" }
            - { pkg: "github.com/landmark/landmark/systems/internal/weapons", desc: "not in a lower row" }
            - { pkg: "github.com/landmark/landmark/systems/internal/monsters", desc: "not in a lower row" }
            - { pkg: "github.com/landmark/landmark/systems/internal/scripts", desc: "not in a lower row" }
            - { pkg: "github.com/landmark/landmark/systems/internal/attack", desc: "not in a lower row" }
            - { pkg: "github.com/landmark/landmark/systems/internal/motion", desc: "not in a lower row" }
        row-doors:
          list-mode: lax
          files: ["${config-path}/systems/internal/doors/**", "${config-path}/systems/internal/lifts/**", "${config-path}/systems/internal/floors/**", "${config-path}/systems/internal/ceilings/**", "${config-path}/systems/internal/lights/**", "${config-path}/systems/internal/teleport/**", "!$test"]
          allow:
            - github.com/landmark/landmark/systems/internal/planes
            - github.com/landmark/landmark/systems/internal/collide
            - github.com/landmark/landmark/systems/internal/damage
            - github.com/landmark/landmark/systems/internal/pickups
            - github.com/landmark/landmark/systems/internal/triggers
            - github.com/landmark/landmark/systems/internal/things
            - github.com/landmark/landmark/systems/internal/steps
            - github.com/landmark/landmark/systems/internal/space
            - github.com/landmark/landmark/systems/internal/sim
          deny:
            - { pkg: "github.com/landmark/landmark/systems", desc: "not in a lower row" }
        row-planes:
          list-mode: lax
          files: ["${config-path}/systems/internal/planes/**", "!$test"]
          allow:
            - github.com/landmark/landmark/systems/internal/collide
            - github.com/landmark/landmark/systems/internal/damage
            - github.com/landmark/landmark/systems/internal/pickups
            - github.com/landmark/landmark/systems/internal/triggers
            - github.com/landmark/landmark/systems/internal/things
            - github.com/landmark/landmark/systems/internal/steps
            - github.com/landmark/landmark/systems/internal/space
            - github.com/landmark/landmark/systems/internal/sim
          deny:
            - { pkg: "github.com/landmark/landmark/systems", desc: "not in a lower row" }
        row-collide:
          list-mode: lax
          files: ["${config-path}/systems/internal/collide/**", "!$test"]
          allow:
            - github.com/landmark/landmark/systems/internal/damage
            - github.com/landmark/landmark/systems/internal/pickups
            - github.com/landmark/landmark/systems/internal/triggers
            - github.com/landmark/landmark/systems/internal/things
            - github.com/landmark/landmark/systems/internal/steps
            - github.com/landmark/landmark/systems/internal/space
            - github.com/landmark/landmark/systems/internal/sim
          deny:
            - { pkg: "github.com/landmark/landmark/systems", desc: "not in a lower row" }
        row-damage:
          list-mode: lax
          files: ["${config-path}/systems/internal/damage/**", "${config-path}/systems/internal/pickups/**", "${config-path}/systems/internal/triggers/**", "!$test"]
          allow:
            - github.com/landmark/landmark/systems/internal/things
            - github.com/landmark/landmark/systems/internal/steps
            - github.com/landmark/landmark/systems/internal/space
            - github.com/landmark/landmark/systems/internal/sim
          deny:
            - { pkg: "github.com/landmark/landmark/systems", desc: "not in a lower row" }
        row-things:
          list-mode: lax
          files: ["${config-path}/systems/internal/things/**", "!$test"]
          allow:
            - github.com/landmark/landmark/systems/internal/steps
            - github.com/landmark/landmark/systems/internal/space
            - github.com/landmark/landmark/systems/internal/sim
          deny:
            - { pkg: "github.com/landmark/landmark/systems", desc: "not in a lower row" }
        row-steps:
          list-mode: lax
          files: ["${config-path}/systems/internal/steps/**", "!$test"]
          allow:
            - github.com/landmark/landmark/systems/internal/space
            - github.com/landmark/landmark/systems/internal/sim
          deny:
            - { pkg: "github.com/landmark/landmark/systems", desc: "not in a lower row" }
        row-space:
          list-mode: lax
          files: ["${config-path}/systems/internal/space/**", "!$test"]
          allow:
            - github.com/landmark/landmark/systems/internal/sim
            - github.com/landmark/landmark/systems/internal/prefetch
          deny:
            - { pkg: "github.com/landmark/landmark/systems", desc: "not in a lower row" }
        row-sim:
          list-mode: lax
          files: ["${config-path}/systems/internal/sim/**", "!$test"]
          deny:
            - { pkg: "github.com/landmark/landmark/systems", desc: "not in a lower row" }
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go$
        linters: [forbidigo, funlen]

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
