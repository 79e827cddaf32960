# The source build of tensorflow-0.11-cuda8, after the driver, the toolkit and cuDNN.
steps:
  - use: compute-capability

  - id: configure
    title:
      en: Configure TensorFlow
      zh: 配置 TensorFlow
    text:
      en: |
        The variables answer the questions of `configure`, and an empty input takes the default for
        the one that has none. It reports success even when its downloads failed, so they are
        fetched once more.
      zh: |
        这些变量替你回答 `configure` 的提问；唯一没有对应变量的问题靠空输入取默认值。
        即使依赖下载失败，`configure` 也会报告成功，所以最后再下载一次来确认。
    run: |
      capability=$(cat capability)
      export PATH="$WORKDIR/bazel/bin:$PATH" PYTHON_BIN_PATH="$WORKDIR/venv/bin/python"
      export TF_NEED_GCP=0 TF_NEED_HDFS=0 TF_NEED_CUDA=1 GCC_HOST_COMPILER_PATH="/usr/bin/gcc-$GCC"
      export TF_CUDA_VERSION=${{ stack.cuda }} CUDA_TOOLKIT_PATH="$CUDA_HOME"
      export TF_CUDNN_VERSION=5 CUDNN_INSTALL_PATH="$CUDA_HOME" TF_CUDA_COMPUTE_CAPABILITIES="$capability"
      cd tensorflow-src
      ./configure </dev/null
      bazel fetch //tensorflow/tools/pip_package:build_pip_package
    creates: tensorflow-src

  - id: build
    title:
      en: Build the wheel
      zh: 编译安装包
    text:
      en: This takes hours. If it stops, Bazel goes on from where it was.
      zh: 这一步要花几个小时。中断后 Bazel 会接着编译。
    run: |
      cd tensorflow-src
      "$WORKDIR/bazel/bin/bazel" build -c opt --config=cuda --jobs="$JOBS" \
        --spawn_strategy=standalone --genrule_strategy=standalone \
        //tensorflow/tools/pip_package:build_pip_package
      bazel-bin/tensorflow/tools/pip_package/build_pip_package "$WORKDIR/wheel"
    verify: ls wheel/tensorflow-0.11.0*.whl
    creates: wheel
    undo: |
      rm -rf wheel
      cd tensorflow-src
      "$WORKDIR/bazel/bin/bazel" clean --expunge

  - id: install-built
    title:
      en: Install the wheel that you built
      zh: 安装编译好的包
    run: venv/bin/python -m pip install --force-reinstall --no-deps wheel/tensorflow-0.11.0*.whl
    creates: venv/lib

problems: [bazel-download-failed, bazel-checksum-changed]
