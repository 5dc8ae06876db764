// All that rules may use beyond the language itself.
declare function structuredClone<Value>(value: Value): Value;
