// Every option takes one dash or two, as hipify-clang's do.
include "llvm/Option/OptParser.td"

class Switch<string name, string help> : Flag<["--", "-"], name>, HelpText<help>;
class Short<string name, Option target> : Flag<["-", "--"], name>, Alias<target>;

multiclass Valued<string name, string value, string help, OptionGroup group, list<string> dashes = ["--", "-"]> {
  def NAME : Separate<dashes, name>, MetaVarName<value>, HelpText<help>, Group<group>;
  def NAME # _equals : Joined<dashes, name # "=">, Alias<!cast<Option>(NAME)>;
}

def Output : OptionGroup<"output">, HelpText<"Output">;
defm o : Valued<"o", "FILE", "Write the one input's port here; - is standard output", Output, ["-", "--"]>;
defm o_dir : Valued<"o-dir", "DIR", "Write everything under this folder", Output, ["-", "--"]>;
def inplace : Switch<"inplace", "Change the inputs, and keep each old text as NAME.prehip">, Group<Output>;
def no_backup : Switch<"no-backup", "With --inplace, keep no backup">, Group<Output>;
def no_output : Switch<"no-output", "Write no port">, Group<Output>;
def keep_chevrons : Switch<"cuda-kernel-execution-syntax", "Leave launches as <<<...>>>">, Group<Output>;
def rewrite_chevrons : Switch<"hip-kernel-execution-syntax", "Rewrite launches to hipLaunchKernelGGL (the default)">,
                       Group<Output>;

def roc : Switch<"roc", "Port to rocBLAS, rocSPARSE and rocRAND, not to their hip twins">, Group<Output>;

defm warp_size : Valued<"warp-size", "32|native", "Keep CUDA's 32 lanes (the default), or use a whole wavefront", Output>;
defm offload_arch : Valued<"offload-arch", "GPU", "Report only what holds for these (default: gfx90a,gfx942,gfx1100)", Output>;

// hipify-clang's, for what hipshift always does.
foreach name = ["miopen", "experimental", "amap", "use-hip-data-types", "no-undocumented-features",
                "no-warnings-on-undocumented-features", "v"] in
  def : Flag<["--", "-"], name>;
foreach name = ["cuda-gpu-arch", "clang-resource-directory", "temp-dir"] in {
  def : Separate<["--", "-"], name>;
  def : Joined<["--", "-"], name # "=">;
}

// hipify-clang's that do not apply. The help text says what to use instead.
def Refused : OptionGroup<"refused">;
multiclass Refuse<list<string> names, string instead> {
  foreach name = names in {
    def : Flag<["--", "-"], name>, Group<Refused>, HelpText<instead>, Flags<[HelpHidden]>;
    def : Joined<["--", "-"], name # "=">, Group<Refused>, HelpText<instead>, Flags<[HelpHidden]>;
  }
}
defm : Refuse<["perl", "o-hipify-perl-dir"], "there is no script to generate; run hipshift itself, which needs no toolkit">;
defm : Refuse<["python", "o-python-map-dir"], "there is no map to generate; read the tables in src/api/data, or use --report FILE.json">;
defm : Refuse<["md", "csv", "doc-format", "doc-roc"], "the tables of names are in docs/support.md and src/api/data">;
defm : Refuse<["skip-excluded-preprocessor-conditional-blocks", "default-preprocessor"],
              "every branch is ported, so that every configuration builds; leave the option out">;
defm : Refuse<["local-headers", "local-headers-recursive"], "name the headers, or their folder, as inputs">;
defm : Refuse<["save-temps"], "there are no temporary files to keep; use -o - to see the port">;

def Parsing : OptionGroup<"parsing">, HelpText<"Parsing">;
def I : JoinedOrSeparate<["-", "--"], "I">, MetaVarName<"DIR">, HelpText<"Search this folder for headers">, Group<Parsing>;
def D : JoinedOrSeparate<["-", "--"], "D">, MetaVarName<"NAME[=VALUE]">, HelpText<"Define a macro">, Group<Parsing>;
defm p : Valued<"p", "DIR", "Take each file's flags from DIR/compile_commands.json", Parsing, ["-", "--"]>;
defm cuda_path : Valued<"cuda-path", "DIR", "Parse this CUDA 12 or 13 toolkit, not the built-in declarations", Parsing>;
defm extra_arg : Valued<"extra-arg", "ARGUMENT", "Pass an argument to Clang, as after --", Parsing>;
def clang_arguments : Option<["--"], "", KIND_REMAINING_ARGS>;

def Reports : OptionGroup<"reports">, HelpText<"Reports">;
def print_stats : Switch<"print-stats", "Print statistics for each file and in total">, Group<Reports>;
def print_stats_csv : Switch<"print-stats-csv", "Write them to NAME.csv, or to sum_stat.csv for several files">,
                      Group<Reports>;
defm o_stats : Valued<"o-stats", "FILE", "Write them to this CSV file", Reports, ["-", "--"]>;
def examine : Switch<"examine", "The same as --no-output --print-stats">, Group<Reports>;
defm report : Valued<"report", "FILE", "Write a .json or .csv report; may be repeated", Reports>;

def Running : OptionGroup<"running">, HelpText<"Running">;
def j : JoinedOrSeparate<["-", "--"], "j">, MetaVarName<"N">, HelpText<"Parse N files at once (default: one a core)">,
        Group<Running>;
defm cache_dir : Valued<"cache-dir", "DIR", "Keep precompiled headers here (default: ~/.cache/hipshift)", Running>;
def help : Switch<"help", "Show this text">, Group<Running>;
def : Short<"h", help>;
def version : Switch<"version", "Show the version">, Group<Running>;
def : Short<"versions", version>;
