// Every option takes one dash or two, as hipify-clang's do. --help, the man page and the completions come from here.
include "llvm/Option/OptParser.td"

class Switch<string name, string help> : Flag<["--", "-"], name>, HelpText<help>;
class Short<string name, Option target> : Flag<["-", "--"], name>, Alias<target>;
// Left out of --help.
class Rare : Flags<[HelpHidden]>;

multiclass Valued<string name, string value, string help, list<string> dashes = ["--", "-"]> {
  def NAME : Separate<dashes, name>, MetaVarName<value>, HelpText<help>;
  def NAME # _equals : Joined<dashes, name # "=">, Alias<!cast<Option>(NAME)>;
}

def Output : OptionGroup<"output">, HelpText<"Output">;
let Group = Output in {
defm o : Valued<"o", "FILE", "Write the one input's port here; - is standard output", ["-", "--"]>;
defm o_dir : Valued<"o-dir", "DIR", "Write everything under this folder", ["-", "--"]>;
def inplace : Switch<"inplace", "Change the inputs, and keep each old text as NAME.prehip">;
def force : Switch<"force", "Also replace files that were edited, or are not hipshift's">;
def no_backup : Switch<"no-backup", "With --inplace, keep no backup">;
def sources_only : Switch<"sources-only", "With -o-dir, write only the ported sources, and copy nothing">, Rare;
def no_output : Switch<"no-output", "Write no port">, Rare;
def diff : Switch<"diff", "Print a patch for git apply, and write nothing">;
}

def Gate : OptionGroup<"gate">, HelpText<"Gate">;
let Group = Gate in {
def check : Switch<"check", "Write nothing; fail on an error, or if -o-dir is out of date">;
def ported : Switch<"ported", "The code is HIP already: fail on any CUDA in it">;
defm fail_on : Valued<"fail-on", "error|warning|never", "The findings that fail the gate (default: error)">;
defm min_conversion : Valued<"min-conversion", "PERCENT", "Also fail if fewer references are converted">;
defm baseline : Valued<"baseline", "FILE", "Let the findings in this file pass">;
defm write_baseline : Valued<"write-baseline", "FILE", "Write the findings to this file">;
def verify : Switch<"verify", "Compile the port for AMD, and fail if it does not compile">;
defm rocm_path : Valued<"rocm-path", "DIR", "The ROCm for --verify (default: $ROCM_PATH, or /opt/rocm)">;
defm hip_compiler : Valued<"hip-compiler", "FILE", "The clang++ for --verify (default: ROCm's own)">, Rare;
}

def Reports : OptionGroup<"reports">, HelpText<"Reports">;
let Group = Reports in {
defm report : Valued<"report", "FILE", "Write a .html .md .json .sarif or .csv report; may be repeated">;
def all_findings : Switch<"all-findings", "Print every finding by its place, not each cause once">;
def print_stats : Switch<"print-stats", "Print statistics for each file and in total">;
def print_stats_csv : Switch<"print-stats-csv", "Write statistics to NAME.csv, or to sum_stat.csv">, Rare;
defm o_stats : Valued<"o-stats", "FILE", "Write statistics to this CSV file", ["-", "--"]>, Rare;
def examine : Switch<"examine", "The same as --no-output --print-stats">, Rare;
defm explain : Valued<"explain", "WORD", "Explain a CUDA name or header, or a finding's id">;
}

def Translation : OptionGroup<"translation">, HelpText<"Translation">;
let Group = Translation in {
def both_vendors : Switch<"both-vendors", "Keep one tree for NVIDIA and AMD, with the switch USE_HIP">;
defm offload_arch : Valued<"offload-arch", "GPU", "The GPUs to port for (default: gfx90a,gfx942,gfx1100)">;
defm cuda_gpu_arch : Valued<"cuda-gpu-arch", "GPU", "The NVIDIA GPU whose code the port takes (default: sm_90)", ["--", "-"]>;
defm warp_size : Valued<"warp-size", "32|native", "Keep CUDA's 32 lanes (the default), or use a whole wavefront">;
def roc : Switch<"roc", "Port to rocBLAS, rocSPARSE and rocRAND, not to their hip twins">, Rare;
def keep_chevrons : Switch<"cuda-kernel-execution-syntax", "Leave launches as <<<...>>>">;
def rewrite_chevrons : Switch<"hip-kernel-execution-syntax", "Rewrite launches to hipLaunchKernelGGL (the default)">, Rare;
def no_build_files : Switch<"no-build-files", "Leave CMake and Make files as they are">;
}

def Input : OptionGroup<"input">, HelpText<"Input">;
let Group = Input in {
def I : JoinedOrSeparate<["-", "--"], "I">, MetaVarName<"DIR">, HelpText<"Search this folder for headers">;
def D : JoinedOrSeparate<["-", "--"], "D">, MetaVarName<"NAME[=VALUE]">, HelpText<"Define a macro">;
defm p : Valued<"p", "DIR", "Take each file's flags from DIR/compile_commands.json", ["-", "--"]>;
defm exclude : Valued<"exclude", "PATTERN", "Do not port what matches, as in a .gitignore">;
def no_ignore : Switch<"no-ignore", "Also take build folders, and what .gitignore names">, Rare;
defm config : Valued<"config", "FILE", "Read this, not the nearest .hipshift.yaml">;
def no_config : Switch<"no-config", "Read no .hipshift.yaml">, Rare;
defm cuda_path : Valued<"cuda-path", "DIR", "Parse this CUDA 12 or 13 toolkit, not the built-in declarations">, Rare;
defm extra_arg : Valued<"extra-arg", "ARGUMENT", "Pass an argument to Clang, as after --">, Rare;
defm extra_arg_before : Valued<"extra-arg-before", "ARGUMENT", "The same, before all others">, Rare;
defm exclude_dirs : Valued<"exclude-dirs", "DIR,...", "Do not port what these folders hold, even if it is named">, Rare;
defm exclude_files : Valued<"exclude-files", "FILE,...", "Do not port these files, even if they are named">, Rare;
defm whitelist : Valued<"whitelist", "NAME,...", "These names are yours, though they look like CUDA's">, Rare;
}
def clang_arguments : Option<["--"], "", KIND_REMAINING_ARGS>;

def Running : OptionGroup<"running">, HelpText<"Running">;
let Group = Running in {
def j : JoinedOrSeparate<["-", "--"], "j">, MetaVarName<"N">, HelpText<"Work on N files at once (default: one a core)">;
defm cache_dir : Valued<"cache-dir", "DIR", "Keep parses and precompiled headers here (default: ~/.cache/hipshift)">, Rare;
defm time_trace : Valued<"time-trace", "FILE", "Write where the time went, for Perfetto or chrome://tracing">, Rare;
defm color : Valued<"color", "auto|always|never", "Colour the findings (default: on a terminal, unless NO_COLOR is set)">, Rare;
def quiet_warnings : Switch<"quiet-warnings", "Print errors, and no warnings">, Rare;
def help : Switch<"help", "Show the common options">, Rare;
def version : Switch<"version", "Show the version">;
}
def : Short<"h", help>;
def : Short<"versions", version>;

// hipify-clang's, for what hipshift always does.
foreach name = ["miopen", "experimental", "amap", "use-hip-data-types", "no-undocumented-features",
                "no-warnings-on-undocumented-features", "v"] in
  def : Flag<["--", "-"], name>;
foreach name = ["clang-resource-directory", "temp-dir"] in {
  def : Separate<["--", "-"], name>;
  def : Joined<["--", "-"], name # "=">;
}

// hipify-clang's that do not apply. The help text says what to use instead.
def Refused : OptionGroup<"refused">;
// Under hipify's names these are accepted, as the port is right without them.
def Needless : OptionGroup<"needless">, Group<Refused>;
multiclass Refuse<list<string> names, string instead, OptionGroup group = Refused> {
  foreach name = names in {
    def : Flag<["--", "-"], name>, Group<group>, HelpText<instead>, Flags<[HelpHidden]>;
    def : Joined<["--", "-"], name # "=">, Group<group>, HelpText<instead>, Flags<[HelpHidden]>;
  }
}
defm : Refuse<["perl", "o-hipify-perl-dir"], "there is no script to generate; run hipshift itself, which needs no toolkit">;
defm : Refuse<["python", "o-python-map-dir"], "there is no map to generate; read the tables in src/catalog/data, or use --report FILE.json">;
defm : Refuse<["md", "csv", "doc-format", "doc-roc"], "the tables of names are in docs/support.md and src/catalog/data">;
defm : Refuse<["skip-excluded-preprocessor-conditional-blocks", "default-preprocessor"],
              "every branch is ported, so that every configuration builds; leave the option out", Needless>;
defm : Refuse<["local-headers", "local-headers-recursive"], "name the headers, or their folder, as inputs">;
defm : Refuse<["save-temps"], "there are no temporary files to keep; use -o - to see the port", Needless>;
