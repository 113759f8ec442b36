"""What `import orloj` offers to programs, on top of the compiled part."""
