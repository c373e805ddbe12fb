// What shared code uses and Safari before 15.4 lacks. The build puts this first in every script.
for (const { prototype } of [Array, String]) {
  prototype.at ??= function (this: ArrayLike<never>, index: number) {
    return this[index < 0 ? this.length + index : index];
  };
}
