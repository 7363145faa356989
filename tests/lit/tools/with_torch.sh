#!/usr/bin/env bash
# with_torch.sh FOLDER ARGUMENTS...: runs Python with the PyTorch of bin/torch-headers, for gfx942.
PYTHONPATH=$1 PYTORCH_ROCM_ARCH=gfx942 LIBRARY_PATH=$ROCM_PATH/lib/x86_64-linux-gnu MAX_JOBS=1 \
  TORCH_EXTENSIONS_DIR=$PWD/extensions exec /usr/bin/python3 "${@:2}"
