// The package's main entry is for Node. This is the same library without its hook for `require`.
declare module "handlebars/dist/cjs/handlebars.js" {
  import Handlebars from "handlebars";
  export default Handlebars;
}
