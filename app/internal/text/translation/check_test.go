package translation

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tictactoe/app/internal/text"
)

// forms holds the patterns of one ID by plural category. A plain entry has "".
type forms map[string]string

func byID(catalogue text.Catalogue) map[string]forms {
	entries := map[string]forms{}
	for key, pattern := range catalogue {
		id, category, _ := strings.Cut(strings.TrimSuffix(key, "]"), "[")
		if entries[id] == nil {
			entries[id] = forms{}
		}
		entries[id][category] = pattern
	}
	return entries
}

// check lists, in order of ID, how a language fails to match the original.
func check(l *text.Language, original text.Catalogue) (faults []string) {
	wanted, got, needed := byID(original), byID(l.Catalogue), categoriesOf(l)
	for id, theirs := range wanted {
		for _, fault := range checkEntry(got[id], theirs, needed) {
			faults = append(faults, id+" "+fault)
		}
	}
	for id := range got {
		if wanted[id] == nil {
			faults = append(faults, id+" is not used: English has no such entry")
		}
	}
	if direction := l.Catalogue["language.direction"]; direction != "" && direction != "ltr" && direction != "rtl" {
		faults = append(faults, "language.direction is neither ltr nor rtl")
	}
	return slices.Compact(slices.Sorted(slices.Values(faults)))
}

// categoriesOf lists the plural categories that whole numbers fall into.
func categoriesOf(l *text.Language) []string {
	seen := map[string]bool{}
	for n := range 1000 {
		seen[l.Plural(n)] = true
	}
	return slices.Sorted(maps.Keys(seen))
}

func checkEntry(ours, theirs forms, needed []string) (faults []string) {
	if ours == nil {
		return []string{"is missing"}
	}
	blanks := blanksIn(slices.Collect(maps.Values(theirs))...)
	isPlural := theirs[""] == ""
	if isPlural {
		blanks["n"] = true
	}
	switch {
	case ours[""] != "" && len(ours) > 1:
		faults = append(faults, "has both a plain entry and plural forms")
	case ours[""] == "" && !blanks["n"]:
		faults = append(faults, "has plural forms, but no {n} to choose one")
	case ours[""] == "" || isPlural && len(needed) > 1:
		for _, category := range needed {
			if ours[category] == "" {
				faults = append(faults, "lacks the plural form ["+category+"]")
			}
		}
	}

	for category, pattern := range ours {
		// Any language may have "other" for fractions, and "many" for millions.
		if !slices.Contains(needed, category) && !slices.Contains([]string{"", "other", "many"}, category) {
			faults = append(faults, fmt.Sprintf("has the plural form [%s], but the language's are %s", category, needed))
		}
		used := blanksIn(pattern)
		for name := range used {
			if !blanks[name] {
				faults = append(faults, "has the unknown blank {"+name+"}")
			}
		}
		for name := range blanks {
			// A plural form may spell its number out.
			if !used[name] && inEvery(theirs, name) && (name != "n" || category == "") {
				faults = append(faults, "lacks the blank {"+name+"}")
			}
		}
	}
	return faults
}

func inEvery(entry forms, blank string) bool {
	return !slices.ContainsFunc(slices.Collect(maps.Values(entry)), func(pattern string) bool { return !blanksIn(pattern)[blank] })
}

var blankShape = regexp.MustCompile(`\{\^?([^}]*)\}`)

func blanksIn(patterns ...string) map[string]bool {
	names := map[string]bool{}
	for _, match := range blankShape.FindAllStringSubmatch(strings.Join(patterns, " "), -1) {
		names[match[1]] = true
	}
	return names
}
