// Package lessons holds the course: one folder of data for each lesson.
//
// Package load compiles a folder into a lesson.Lesson by playing it, and package
// goal measures and judges runs. docs/lessons.md describes the format.
package lessons

import "embed"

// Files holds the lessons' folders.
//
//go:embed chapters.yaml */lesson.yaml */*.md */*.java */*/*.java
var Files embed.FS
