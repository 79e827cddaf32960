inputs:
  id: source
  folder:
  url:
  commit:

steps:
  - id: ${{ inputs.id }}
    title:
      en: Fetch the source of ${{ inputs.folder }}
      zh: 获取 ${{ inputs.folder }} 源码
    text:
      en: The commit is pinned, so that the next steps meet the files that they were written for.
      zh: 这里固定了提交，保证后续步骤面对的正是编写时的那份代码。
    run: |
      [[ -d ${{ inputs.folder }}/.git ]] || git clone ${{ inputs.url }} ${{ inputs.folder }}
      git -C ${{ inputs.folder }} checkout ${{ inputs.commit }}
    creates: ${{ inputs.folder }}
    undo: rm -rf ${{ inputs.folder }}
