# What testers call the columns that name a case, the likeliest first. They are matched as in formats/headers.yaml, but keep their own names.
id: id caseid testid testcaseid 用例编号 用例id 测试编号 案例编号 编号 case no 序号
module: module 模块 功能模块 所属模块 测试模块 一级模块 suite component
