const SECRET_FILE = new RegExp(
  `(?:^|/)(?:${[
    String.raw`\.env(?:[._-][^/]*|rc)?|\.dev\.vars`,
    String.raw`\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|vault-token)|_netrc`,
    String.raw`\.(?:my\.cnf|yarnrc\.yml|terraformrc)|(?:auth|token|local\.settings)\.json|wp-config\.php`,
    String.raw`id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-]\w+)?|kubeconfig`,
    String.raw`(?:[^/]*[._-])?(?:secrets?|credentials?)(?:(?:[._-][^/]*)?\.(?:json|ya?ml|toml|ini|txt|properties|xml|csv))?`,
    String.raw`[^/]*\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars(?:\.json)?|tfstate(?:\.backup)?)`,
    String.raw`\.(?:ssh|aws|kube|gnupg|secrets)/.*|\.docker/config\.json|secrets/[^./]+(?:\.txt)?`,
  ].join("|")})$`,
  "i",
);
/** The header with key material after it, so that code which only looks for the header is still read. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]){1,40}(?:[\w+/]{40}|Proc-Type)/;

/** Whether files of this name usually hold credentials. */
export const isSecretPath = (path: string): boolean => SECRET_FILE.test(path);

export const holdsPrivateKey = (text: string): boolean => PRIVATE_KEY.test(text);
