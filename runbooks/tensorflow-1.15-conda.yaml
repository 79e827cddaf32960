title: TensorFlow 1.15 (conda)
summary:
  en: Runs TensorFlow 1 code on a current Linux, without root and without touching the system.
  zh: 在当前的 Linux 上运行 TensorFlow 1 代码，无需 root，也不改动系统。
intro:
  en: |
    Python 3.7, CUDA 10.0 and cuDNN 7.6 come from conda-forge and stay in the work folder. Only the
    driver must be there. CUDA 10.0 has no code for an RTX 30 or later.

    **This guide has not been run on a GPU.**
  zh: |
    Python 3.7、CUDA 10.0 和 cuDNN 7.6 都来自 conda-forge，全部装在工作目录里，只要求事先装好显卡驱动。
    CUDA 10.0 不支持 RTX 30 系列及以后的显卡。

    **本指南没有在 GPU 上实际运行过。**

stack: {tensorflow: 1.15.5, cuda: 10.0, cudnn: 7.6, python: 3.7}
host:
  arch: x86_64
  disk: {min: 8}
waive:
  os:
    en: NVIDIA's list of systems is for its installer and compiler. This guide uses only the libraries.
    zh: NVIDIA 列出的系统针对的是它的安装程序和编译器，本指南只用到运行库。

settings:
  CONDA:
    default: $(type -P "${MAMBA_EXE:-micromamba}" mamba "${CONDA_EXE:-conda}" | head -n 1)
    help:
      en: The micromamba, mamba or conda to use. If none is found, Miniforge is installed.
      zh: 要使用的 micromamba、mamba 或 conda。一个都没找到时会安装 Miniforge。

env:
  PATH: $WORKDIR/env/bin:$PATH
  LD_LIBRARY_PATH: $WORKDIR/env/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

steps:
  - id: miniforge
    title:
      en: Install Miniforge, if there is no conda
      zh: 没有 conda 时安装 Miniforge
    text:
      en: It stays in the work folder, and leaves your shell's start-up files alone.
      zh: 它装在工作目录里，不会改动 shell 的启动文件。
    skip_if: test -n "$CONDA"
    download:
      url: https://github.com/conda-forge/miniforge/releases/download/24.11.3-0/Miniforge3-24.11.3-0-Linux-x86_64.sh
      sha256: 2e1ad2188fe69fcdd522c2b20c08c800a5c7411b775eca768318b1540ed32e53
    run: |
      rm -rf miniforge
      bash "$DOWNLOADS/Miniforge3-24.11.3-0-Linux-x86_64.sh" -b -p "$WORKDIR/miniforge"
    creates: miniforge
    undo: rm -rf miniforge

  - id: environment
    was: 2dadaba909df4bb5
    title:
      en: Install Python, CUDA and cuDNN
      zh: 安装 Python、CUDA 和 cuDNN
    warning:
      en: NVIDIA's licences apply to CUDA and cuDNN. This step replaces a conda environment in the folder `env`.
      zh: CUDA 和 cuDNN 受 NVIDIA 的许可协议约束。`env` 目录里如果已有 conda 环境，会被整个覆盖。
    run: |
      if [[ -d env/conda-meta ]]; then
        rm -rf env
      fi
      "${CONDA:-miniforge/bin/conda}" create -y -p "$WORKDIR/env" --override-channels -c conda-forge \
        python=${{ stack.python }} cudatoolkit=${{ stack.cuda }} cudnn=${{ stack.cudnn }} pip
    verify: env/bin/python --version
    expect: ^Python 3\.7
    shows: Python 3.7.<patch>
    creates: env
    undo: rm -rf env

  - use: pip-install
    with:
      for: TensorFlow ${{ stack.tensorflow }}
      environment: env
      pins: tensorflow-gpu==${{ stack.tensorflow }} protobuf==3.20.3 numpy==1.18.5 h5py==2.10.0

  - id: session
    title:
      en: Load the libraries, and run a session
      zh: 加载 CUDA 库并运行一个会话
    text:
      en: This needs no GPU yet. It would fail with protobuf 4, which is why that is pinned.
      zh: 这一步还用不到 GPU。装了 protobuf 4 的话这里就会出错，所以上一步固定了它的版本。
    verify: |
      python - <<'EOF'
      import ctypes
      import tensorflow as tf
      for library in "libcudart.so.10.0", "libcublas.so.10.0", "libcudnn.so.7":
          ctypes.CDLL(library)
      print(tf.Session().run(tf.constant(10) + tf.constant(32)))
      EOF
    expect: ^42$
    shows: "42"

  - use: tensorflow1-proof

problems: [protobuf-descriptors]

usage:
  en: "`python` is then Python 3.7 with TensorFlow 1.15. Use that terminal only for this: its `LD_LIBRARY_PATH` can upset other programs."
  zh: 之后的 `python` 就是带 TensorFlow 1.15 的 Python 3.7。这个终端请只用来运行它，其中的 `LD_LIBRARY_PATH` 可能影响别的程序。
