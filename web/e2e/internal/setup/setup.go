// Package setup finds the programs and fonts that the browser tests need, and installs
// Debian's where it is able to.
package setup

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of the first of the named programs that exists. If
// none does, it tries to install the Debian package and looks again.
func Program(debianPackage string, names ...string) (string, error) {
	if path := lookUp(names); path != "" {
		return path, nil
	}
	err := aptInstall(debianPackage)
	if path := lookUp(names); path != "" {
		return path, nil
	}
	if err != nil {
		return "", fmt.Errorf("%s was not found, and Debian's package %s could not be installed: %w", names[0], debianPackage, err)
	}
	return "", fmt.Errorf("%s was not found, even in Debian's package %s", names[0], debianPackage)
}

// Font makes sure of a font family, by installing the Debian package if need be.
func Font(debianPackage, family string) error {
	installed := func() bool { return exec.Command("fc-list", "--quiet", family).Run() == nil }
	if installed() {
		return nil
	}
	if err := aptInstall(debianPackage); !installed() {
		return errors.Join(fmt.Errorf("the font %s, of Debian's package %s, was not found", family, debianPackage), err)
	}
	return nil
}

func lookUp(names []string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// aptInstall works as root, or where sudo asks for no password.
func aptInstall(name string) error {
	if _, err := exec.LookPath("apt-get"); err != nil {
		return err
	}
	fmt.Printf("Installing Debian's package %s for the tests.\n", name)
	for _, args := range [][]string{{"update"}, {"install", "--yes", "--no-install-recommends", name}} {
		command := append([]string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"}, args...)
		if os.Geteuid() != 0 {
			command = append([]string{"sudo", "--non-interactive"}, command...)
		}
		if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("apt-get %s: %w\n%s", args[0], err, out)
		}
	}
	return nil
}

// InCI reports whether the tests run in continuous integration, where nothing
// may be skipped for want of a program.
func InCI() bool { return os.Getenv("CI") != "" }

// Require skips the test, and says so, if err reports a missing program. In CI
// it fails the test instead.
func Require(t testing.TB, err error) {
	t.Helper()
	switch {
	case err == nil:
	case InCI():
		t.Fatal(err)
	default:
		fmt.Printf("SKIPPED %s: %v\n", t.Name(), err)
		t.SkipNow()
	}
}
