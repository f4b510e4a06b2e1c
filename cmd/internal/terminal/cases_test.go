package terminal

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// ANSWERS.txt explains its own format.
func TestJudgeReadsFilesAsTeachersWriteThem(t *testing.T) {
	cases := 0
	for line := range strings.Lines(transcript(t, "cases/ANSWERS.txt")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		cases++
		command, answers, _ := strings.Cut(strings.TrimSpace(line), ": ")
		words := strings.Fields(command)
		args := slices.Concat([]string{"judge"}, words[1:], []string{filepath.Join("testdata", "cases", words[0])})
		if !slices.ContainsFunc(strings.Split(answers, " OR "), func(answer string) bool { return gives(args, answer) }) {
			t.Errorf("%s: got %+v, want %s", command, run("", args...), answers)
		}
	}
	if cases < 30 {
		t.Errorf("only %d cases were read", cases)
	}
}

func gives(args []string, answer string) bool {
	got := run("", args...)
	if cause, ok := strings.CutPrefix(answer, "refuses "); ok {
		return got.status != exitOK && got.out == "" && strings.Contains(got.err, cause)
	}
	if strings.HasSuffix(answer, " disagree") {
		return strings.HasSuffix(got.err, "\n"+answer+"\n")
	}
	rows := strings.Split(strings.TrimSpace(run("", slices.Insert(args, 1, "-csv")...).out), "\r\n")[1:]
	return slices.EqualFunc(rows, strings.Split(answer, " | "), func(row, entry string) bool {
		texts := strings.Split(entry, "=")
		if line, isFault := strings.CutPrefix(texts[0], "!"); isFault {
			texts[0] = "unreadable"
			if !strings.Contains(got.err, "line "+line+": error") {
				return false
			}
		} else if !regexp.MustCompile(regexp.QuoteMeta(texts[0]) + "[,;](X wins|O wins|No winner|Impossible)").MatchString(row) {
			return false
		}
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(row, text) })
	})
}
