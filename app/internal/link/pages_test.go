package link

import "testing"

func TestLearningLinksAreReadAndWrittenBack(t *testing.T) {
	for fragment, want := range map[string]string{
		"#/learn":                                     "#/learn",
		"#/Learn/Stop-Fork/":                          "#/learn/stop-fork",
		"#/learn?variant=chess":                       "#/learn",
		"#/progress?utm=1&variant=15x15k5":            "#/progress?variant=15x15k5",
		"#/puzzles/today.":                            "#/puzzles/today",
		"#/puzzles/mistakes":                          "#/puzzles/mistakes",
		"#/puzzles?theme=fork":                        "#/puzzles?theme=fork",
		"#/puzzles?theme=<b>x":                        "#/puzzles",
		"#/puzzles/print?theme=send&variant=ultimate": "#/puzzles/print?variant=ultimate&theme=send",
		"#/puzzles/classic:a1.b2?theme=fork":          "#/puzzles/classic:0.4?theme=fork",
	} {
		if l, err := Parse(fragment); err != nil || l.String() != want {
			t.Errorf("%s is read as %s, %v", fragment, l, err)
		}
	}
	for _, fragment := range []string{"#/learn/a/b", "#/progress/classic", "#/puzzles/yesterday"} {
		if l, err := Parse(fragment); err == nil {
			t.Errorf("%s is read as %s", fragment, l)
		}
	}
}
