- id: hipshift
  name: hipshift
  description: Fails if the project's port to HIP would have an error. Needs hipshift on the PATH.
  entry: hipshift --check
  args: [.]
  language: system
  # A header is judged with the files that include it.
  pass_filenames: false
  always_run: true
