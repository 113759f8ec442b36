// What esbuild's --loader:.svg=text makes of an imported picture.
declare module "*.svg" {
  const text: string;
  export default text;
}
