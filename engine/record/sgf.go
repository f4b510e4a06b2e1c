package record

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/engine"
)

// A property is a name and one of its values. A parenthesis is one with no value.
type property struct{ name, value string }

// properties splits a file that holds one game tree.
func properties(text string) (all []property, err error) {
	var name, lastName string
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case depth == 0 && i > 0:
			return nil, ErrUnknown
		case c == '(':
			all, depth = append(all, property{name: "("}), depth+1
		case c == ')':
			all, depth = append(all, property{name: ")"}), depth-1
		case c == '[':
			start := i + 1
			for ; i < len(text) && text[i] != ']'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
			lastName, name = cmp.Or(name, lastName), ""
			all = append(all, property{lastName, strings.TrimSpace(text[start:min(i, len(text))])})
		case 'A' <= c && c <= 'Z':
			name += string(c)
		}
	}
	if depth != 0 {
		return nil, ErrUnknown
	}
	return all, nil
}

func readSGF(text string, rules engine.Rules) (Record, error) {
	all, err := properties(text)
	root := map[string]string{"SZ": "15"}
	for _, p := range all {
		root[p.name] = p.value
	}
	width, height, _ := strings.Cut(root["SZ"], ":")
	rules, unknown := board{width, cmp.Or(height, width), root["RU"]}.rules(rules)
	switch {
	case err != nil || root["GM"]+root["B"]+root["FF"] == "":
		return Record{}, ErrUnknown
	case root["GM"] != "4": // a file that does not say is of Go
		return Record{}, ErrOtherGame
	case unknown != nil:
		return Record{}, unknown
	case root["AB"]+root["AW"]+root["AE"] != "":
		return Record{}, ErrSetUp
	}
	games, err := walk(all, engine.NewGame(rules, engine.X))
	if err != nil {
		return Record{}, err
	}
	return Record{SGF, games[0], games[1:]}, nil
}

// walk plays through the tree, and returns the game at the end of each branch.
func walk(all []property, game engine.Game) (games []engine.Game, err error) {
	var forks []engine.Game
	for i, p := range all {
		switch mover := (map[string]engine.Player{"B": engine.X, "W": engine.O})[p.name]; {
		case p.name == "(":
			forks = append(forks, game)
		case p.name == ")":
			if all[i-1].name != ")" {
				games = append(games, game)
			}
			game, forks = forks[len(forks)-1], forks[:len(forks)-1]
		case mover == engine.Nobody:
		case len(p.value) != 2 || mover != game.Turn() && game.Len()+len(games) > 0:
			return nil, ErrSetUp
		default:
			if game.Len() == 0 {
				game = engine.NewGame(game.Rules(), mover)
			}
			if game, err = play(game, int(p.value[0])-'a', int(p.value[1])-'a'); err != nil {
				return nil, err
			}
		}
	}
	return games, nil
}

// WriteSGF writes a game of five in a row with its variations. Whoever starts is Black.
// With flipped it keeps the picture of a board whose row 1 is at the bottom.
func WriteSGF(r Record, flipped bool) (string, error) {
	rules := r.Game.Rules()
	if rules.K() != 5 {
		return "", errors.New("SGF is only for five in a row")
	}
	size, ruleSet := strconv.Itoa(rules.Width()), "Freestyle"
	if rules.Height() != rules.Width() {
		size += ":" + strconv.Itoa(rules.Height())
	}
	if rules == engine.Gomoku {
		ruleSet = "Standard"
	}
	var lines [][]string
	for _, game := range append([]engine.Game{r.Game}, r.Variations...) {
		var nodes []string
		for i, cell := range game.Moves() {
			row := cell / rules.Width()
			if flipped {
				row = rules.Height() - 1 - row
			}
			nodes = append(nodes, fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+cell%rules.Width(), 'a'+row))
		}
		lines = append(lines, nodes)
	}
	return "(;GM[4]FF[4]SZ[" + size + "]RU[" + ruleSet + "]" + branches(lines) + ")", nil
}

// branches writes lines of nodes as a tree, in which they share what they start with.
func branches(lines [][]string) string {
	var firsts, written []string
	rests := map[string][][]string{}
	for _, line := range lines {
		if len(line) > 0 {
			if rests[line[0]] == nil {
				firsts = append(firsts, line[0])
			}
			rests[line[0]] = append(rests[line[0]], line[1:])
		}
	}
	for _, first := range firsts {
		written = append(written, first+branches(rests[first]))
	}
	if len(written) > 1 {
		return "(" + strings.Join(written, ")(") + ")"
	}
	return strings.Join(written, "")
}
